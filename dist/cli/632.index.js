"use strict";exports.id=632,exports.ids=[632],exports.modules={4248:(function(k,A,n){n.d(A,{Su:function(){return Z},_c:function(){return H},y9:function(){return h},zz:function(){return U}});var _=n(5343),E=n(2463),d=n(9862),v=n(6107),D=n(8460),R=n(5329),l=n(5576),c=n(8172),f=n(9261),s=n(3024),O=n.n(s),e=n(6760),m=n.n(e),$=["pre-commit","post-commit","post-rewrite"],i="Commits will not pick up the evidence";function h(o){try{if(!(0,l.AN)(o))return;const{changes:a,warnings:t}=U(o,{mayEditCommitted:!1});for(const r of a)r.apply();return t[0]}catch(a){return`${i}: ${(0,f.WE)(a)}`}}function U(o,{mayEditCommitted:a}){const t=V(o);if(!t)return D.eo;const r=[],u=[],B=(0,_.lC)(process.execPath,(0,E.YM)());if(!(((0,c.OkP)()||o.isSandboxed)&&(0,s.existsSync)(t.launcher))&&j(t.launcher)!==Buffer.from(B).toString("latin1")){const M=()=>S(t.launcher,Buffer.from(B));r.push({file:t.launcher,does:"tell the git hooks where Taskfence is",apply:M})}t.missingIgnore&&r.push(...(0,D.dV)(t.missingIgnore,"*","ignore the folder, as husky does").changes);for(const M of t.hooks.filter(T=>!(0,d.Yg)(T.file))){const T=F(M,a);typeof T!="string"?r.push(T):M.event==="pre-commit"&&u.push(`${i}: ${T}`)}return{changes:r,warnings:u}}function Z(o){const a=V(o);if(!a)return D.eo;const t=a.hooks.filter(({place:r})=>r!=="shared").flatMap(w);if((0,s.existsSync)(a.launcher)){const r=()=>(0,s.rmSync)(a.launcher);t.push({file:a.launcher,does:"remove it",apply:r})}return{changes:t,warnings:[]}}function H(o){const a=V(o),t=a?.hooks.find(({event:u})=>u==="pre-commit");if(!a||!t)return"This is not a git repository.";if(!(0,d.Yg)(t.file))return`${t.file} does not run Taskfence.`;const r=(0,_.cj)((0,s.existsSync)(a.launcher)?(0,s.readFileSync)(a.launcher,"utf8"):"");return r!==void 0&&(0,s.existsSync)(r)?void 0:"The git hook does not know where Taskfence is."}function V({root:o}){const a=(0,d.Wk)(o);if(!a)return;const t=(0,l.Ye)(a.hooks),r=(0,l.nx)((0,l.Ye)(a.common),t)!==void 0,u=(0,l.nx)(o,t)?.endsWith(".husky/_")===!0&&!(0,s.existsSync)(t),B=M=>{if(r)return"private";if(u)return"ignored";const T=(0,l.nx)(o,M);return T===void 0?"shared":(0,v.rO)(o,[T]).size>0?"ignored":"committed"},W=$.map(M=>({event:M,file:(0,e.join)(t,M),place:B((0,e.join)(t,M))}));return{launcher:(0,e.join)(a.common,d.Vg),hooks:W,missingIgnore:u?(0,e.join)(t,".gitignore"):void 0}}var x=({file:o,event:a})=>(0,e.join)((0,e.dirname)(o),"..",_.Ui,a);function F(o,a){const{event:t,file:r,place:u}=o,B=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,_.LU)(t)}`;if(u==="shared")return`${r} may serve other repositories, so Taskfence leaves it alone. ${B}`;if(u==="committed"&&!a)return`the repository's own ${t} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const W=Y=>S(r,Buffer.from((0,_.su)(t,Y),"latin1")),M=(0,c._Nz)(r);if(!M)return{file:r,does:"create the git hook",apply:()=>W()};const T=M.isFile()?j(r):void 0;if(T!==void 0&&(0,_.En)(T))return{file:r,does:"make the git hook executable",apply:()=>(0,s.chmodSync)(r,493)};if(T!==void 0&&(0,d.TV)(r)&&(0,_.EI)(T))return{file:r,does:"run Taskfence after this git hook",apply:()=>W(T)};if(u!=="private")return`${r} is not an executable shell script that Taskfence can add to. ${B}`;const J=()=>{G(o),W((0,_.VK)(t))};return{file:r,does:`keep this git hook in ${_.Ui}, and run Taskfence after it`,apply:J}}function G(o){const[a,t]=[(0,e.dirname)(o.file),x(o)];(0,s.mkdirSync)((0,e.dirname)(t),{recursive:!0}),(0,c._Nz)(t)&&(0,s.renameSync)(t,`${t}.${Date.now()}`),(0,s.renameSync)(o.file,t);for(const r of(0,s.readdirSync)(a).filter(u=>!u.endsWith(".sample")&&!$.some(B=>B===u))){const u=(0,e.join)((0,e.dirname)(t),r);(0,c._Nz)(u)||(0,s.symlinkSync)((0,e.join)("..",(0,e.basename)(a),r),u)}}function w(o){const{event:a,file:t}=o,r=(0,c._Nz)(t)?.isFile()?j(t):void 0;if(r===void 0)return[];const u=(0,_.E5)(r);return u===r?[]:u===void 0?[{file:t,does:"remove it",apply:()=>(0,s.rmSync)(t)}]:u===(0,_.VK)(a)&&(0,c._Nz)(x(o))?[{file:t,does:"put the earlier hook back",apply:()=>(0,s.renameSync)(x(o),t)}]:[{file:t,does:"take Taskfence out",apply:()=>(0,s.writeFileSync)(t,u,"latin1")}]}function j(o){return(0,c._Nz)((0,l.Ye)(o))?.isFile()?(0,s.readFileSync)(o,"latin1"):void 0}function S(o,a){(0,s.mkdirSync)((0,e.dirname)(o),{recursive:!0}),(0,R.fR)(o,a,(0,e.dirname)(o)),(0,s.chmodSync)(o,493)}}),4625:(function(k,A,n){n.d(A,{DV:function(){return s},Kx:function(){return D},be:function(){return l},dS:function(){return R},xg:function(){return f}});var _=n(5295),E=n(8460),d=n(9261),v=`name: Taskfence accept

on:
  issue_comment:
    types: [created, edited, deleted] # editing or deleting the comment withdraws the acceptance

permissions:
  actions: write
  pull-requests: read

jobs:
  rerun:
    # The report holds the command too, and must not set off another run.
    if: >-
      github.event.issue.pull_request && github.event.issue.state == 'open' &&
      github.event.comment.user.type == 'User' &&
      !startsWith(github.event.comment.body, '<!-- taskfence:report') &&
      (contains(github.event.comment.body, '/taskfence accept') ||
      contains(github.event.changes.body.from, '/taskfence accept'))
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency:
      group: taskfence-accept-\${{ github.event.issue.number }}-\${{ github.event.comment.user.id }}
    steps:
      # This only starts the check again. The check reads the comments and decides.
      - name: Re-run the check
        shell: bash
        env:
          TOKEN: \${{ github.token }}
          NUMBER: \${{ github.event.issue.number }}
          WRITER: \${{ github.event.comment.user.login }}
          WORKFLOW: taskfence.yml
        run: |
          api() {
            curl --fail --silent --show-error --retry 2 --header "Authorization: Bearer $TOKEN" \\
              "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/$1" "\${@:2}"
          }
          permission=$(api "collaborators/$WRITER/permission" | jq -r .permission)
          if [ "$permission" != admin ] && [ "$permission" != write ]; then
            echo "Only someone with write access can accept."
            exit 0
          fi
          query=$(api "pulls/$NUMBER" | jq -r '@uri "head_sha=\\(.head.sha)&branch=\\(.head.ref)"')
          run=$(api "actions/workflows/$WORKFLOW/runs?$query" | jq '
            first(.workflow_runs[] | select((.event | startswith("pull_request")) and .conclusion != "action_required")).id')
          if [ -z "$run" ]; then
            echo "$WORKFLOW has not run on the newest commit. Approve its run, or push to the pull request."
            exit 1
          fi
          # A run that is under way cannot be started again, and may have read the comments already.
          while status=$(api "actions/runs/$run" | jq -r .status) && [ "$status" != completed ]; do sleep 5; done
          api "actions/runs/$run/rerun" --request POST
`,D="OWNER/taskfence@v0",R=`${_.XC} names the placeholder ${D}, and cannot run until it is replaced.`,l="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",c=O=>`name: Taskfence

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # edited: the base branch was changed
  merge_group:

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: taskfence-\${{ github.event.pull_request.number || github.ref }}

jobs:
  taskfence:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ${O}
`;function f(O,e){if(e!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(e))throw new d.z7("usage",`"${e}" does not name an Action.`,"Give it as owner/repo@ref.");const m=(0,E.g7)(O,_.XC),$=(0,E.yR)(m),i=($??c(D)).replaceAll(D,e??D);if(e!==void 0&&!i.includes(e))return{...E.eo,warnings:[`${_.XC} names another Action, and was left as it is.`]};const{changes:h}=(0,E.dV)(m,i,$===void 0?"audit each pull request":`use ${e}`);return{changes:h,warnings:i.includes(D)?[`${R} ${l}`]:[]}}function s(O){const e=(0,E.g7)(O,_.sg);return(0,E.dV)(e,(0,E.yR)(e)??v,"re-run the check when someone accepts its findings")}}),1604:(function(k,A,n){n.d(A,{Ow:function(){return l},fs:function(){return R},qc:function(){return v},u0:function(){return D}});var _=n(5567),E=n(5576),d=n(2684);function v(c){const f=c.filter(O=>O!=="git"),s=c.includes("git");return{installers:s&&f.length===0?[]:(0,_.$E)(f),git:s}}function D(c,{changes:f,warnings:s},O){for(const m of f)m.apply();const e=R(f,(0,E.t1)(c.root)?.root);(0,d.ZF)(c,{changes:e,warnings:s},f.length>0?["Done:",...l(e)]:[O]),c.json||(0,d.R8)(s)}function R(c,f){return c.map(({file:s,does:O})=>({file:f&&(0,E.nx)(f,s)||s,does:O}))}function l(c){const f=Math.max(...c.map(({file:s})=>s.length));return c.map(({file:s,does:O})=>`  ${s.padEnd(f)}  ${O}`)}}),8930:(function(k,A,n){n.d(A,{L:function(){return R}});var _=n(1510),E=n(2477),d=n(8172),v=n(8161),D=n.n(v);function R(l){const c=(0,E.kc)((0,_.Xh)(l)),s=((0,d.gGi)(l?.root??".",["config","user.email"])||(0,v.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${s} namespaces="${E.CU}" ${c}`,principal:s,publicKey:c}}}),5567:(function(k,A,n){n.d(A,{$E:function(){return f},Wo:function(){return s},tj:function(){return c}});var _=n(2449),E=n(2463),d=n(6107),v=n(685),D=n(9261),R=n(6760),l=n.n(R);function c(e){const m=[...v.Wq,"all"],$=e.find(i=>!m.includes(i));if($!==void 0)throw new D.z7("unsupported-host",`The host "${$}" is not supported by this release.`,`Name one of: ${m.join(", ")}.`);return e.length===0?_.kZ.filter((i,h)=>h===0||s(i)):_.kZ.filter(({name:i})=>e.includes("all")||e.includes(i))}var f=e=>c(e).map(m=>m.installer(m)),s=({name:e,userFolder:m})=>O(m())||(0,E.jY)(e,void 0);function O(e){return(0,d.s9)(e).some(m=>!m.isDirectory()||O((0,R.join)(e,m.name)))}}),5343:(function(k,A,n){n.d(A,{E5:function(){return O},EI:function(){return f},En:function(){return c},LU:function(){return R},Ui:function(){return d},VK:function(){return e},cj:function(){return $},lC:function(){return m},su:function(){return s}});var _=n(9862),E=n(9261),d="hooks.before-taskfence",v=`#!/bin/sh
`,D=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function R(i){const h=i==="post-rewrite"?'[ "$1" != rebase ] || ':"";return`t="$(git rev-parse --git-common-dir)/${_.Vg}"; ${h}[ ! -f "$t" ] || sh "$t" ${i} || true`}function l(i){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${R(i)}
  exit 0
fi
# taskfence: end
`}var c=i=>i.includes(`/${_.Vg}"`);function f(i){return i.includes("\0")?!1:!i.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(i)}function s(i,h=v){const U=h.startsWith("#!")?h.indexOf(`
`)+1:0;return h.slice(0,U)+l(i)+h.slice(U)}function O(i){const h=i.replace(D,"");return h===v?void 0:h}function e(i){return`${v}kept="$(dirname "$0")/../${d}/${i}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function m(i,h){return`${v}# Written by Taskfence, and written again at each approval.
node=${(0,E.r7)(i)}
bundle=${(0,E.r7)(h)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function $(i){const h=/^bundle=(.+)$/m.exec(i)?.[1];return h?.startsWith("'")?h.slice(1,-1).replaceAll("'\\''","'"):h}}),5632:(function(k,A,n){n.r(A),n.d(A,{initCommand:function(){return en}});var _=n(8930),E=n(1604),d=n(4625),v=n(5567),D=n(2449),R=n(6838),l=n(4801),c=n(4248),f=n(5295),s=n(780),O=n(6624),e=n(2858),m=n(7569),$=n(3333),i=n(7706),h=n(9159),U=n(8888),Z=n(5343),H=n(2463),V=n(5690),x=n(9862),F=n(6107),G=n(1510),w=n(4233),j=n(3604),S=n(2477),o=n(5678),a=n(6109),t=n(8460),r=n(5329),u=n(5576),B=n(7304),W=n(8172),M=n(2684),T=n(9261),J={allowCommands:[...S.PV.allowCommands,"git push","gh pr create"]};function Y(P,g,C){const{enforce:L=!1,action:K}=C,p=(0,v.$E)(g),I=(0,t.GV)([X(P,L),...[...S.zH].map(([y,z])=>(0,t.dV)((0,t.g7)(P,y),z,"keep git's rules off the evidence")),(0,d.xg)(P,K),(0,d.DV)(P),...p.map(y=>y.install(P)),L?b(P):t.eo]),N=[...q(P,I),...(0,H.n2)(P)];return(0,t.GV)([I,(0,c.zz)(P,{mayEditCommitted:!0}),{changes:[],warnings:N}])}function X(P,g){const C=(0,t.g7)(P,W.g2v),L=(0,t.yR)(C),K=L??`${JSON.stringify(J,null,2)}
`,{requireEvidence:p}=(0,j.o4)(Buffer.from(K));if(!g||p!=="never")return(0,t.dV)(C,K,"create the config");const I=`${L===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,t.dV)(C,(0,a.K)(K,["requireEvidence"],"agents"),I)}function b(P){const g=(0,t.g7)(P,W.V7T),C=(0,t.yR)(g)??"",L=(0,_.L)(P);if((0,e.GW)((0,e.hT)(Buffer.from(C),W.V7T),(0,G.Xh)(P)))return t.eo;const K=C===""||C.endsWith(`
`)?"":`
`;return(0,t.dV)(g,`${C}${K}${L.line}
`,`trust the key of ${L.principal}`)}function q({root:P},{changes:g}){const C=[...g.flatMap(({file:K})=>(0,u.nx)(P,K)??[]),W.uf1],L=[...(0,F.rO)(P,C)];return L.length===0?[]:[`Git ignores ${(0,T.yU)(L)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var Q=`Approved plans will be published: their text is committed in ${W.uf1} and shown on the pull request.`,nn="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",tn=[`Teammates join by adding the line that \`taskfence key\` prints to ${W.V7T}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function en(P,g){const C=(0,u.h_)(g.root),{changes:L,warnings:K}=Y(C,P,g),p=(0,E.fs)(L,C.root),I=L.length===0,N=[I?"This repository is already set up.":"Setting up:",...(0,E.Ow)(p),Q];g.enforce&&!I?await(0,M.lJ)(g,N,"Require signed evidence from agents?"):g.json||(0,M.yy)(N);for(const z of L)z.apply();const y=[...I?[]:[nn],...g.enforce?tn:[]];(0,M.ZF)(g,{changes:p,warnings:K,notes:[Q,...y]},y),g.json||(0,M.R8)(K)}})};
