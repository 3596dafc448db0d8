"use strict";exports.id=258,exports.ids=[258],exports.modules={5402:(function(k,A,n){n.d(A,{DV:function(){return o},Kx:function(){return v},be:function(){return l},dS:function(){return R},xg:function(){return f}});var c=n(4110),u=n(8460),d=n(9261),g=`name: Taskfence accept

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
`,v="OWNER/taskfence@v0",R=`${c.XC} names the placeholder ${v}, and cannot run until it is replaced.`,l="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",a=O=>`name: Taskfence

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
`;function f(O,s){if(s!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(s))throw new d.z7("usage",`"${s}" does not name an Action.`,"Give it as owner/repo@ref.");const M=(0,u.g7)(O,c.XC),B=(0,u.yR)(M),i=(B??a(v)).replaceAll(v,s??v);if(s!==void 0&&!i.includes(s))return{...u.eo,warnings:[`${c.XC} names another Action, and was left as it is.`]};const{changes:h}=(0,u.dV)(M,i,B===void 0?"audit each pull request":`use ${s}`);return{changes:h,warnings:i.includes(v)?[`${R} ${l}`]:[]}}function o(O){const s=(0,u.g7)(O,c.sg);return(0,u.dV)(s,(0,u.yR)(s)??g,"re-run the check when someone accepts its findings")}}),1496:(function(k,A,n){n.d(A,{Ow:function(){return l},fs:function(){return R},qc:function(){return g},u0:function(){return v}});var c=n(5774),u=n(5576),d=n(2684);function g(a){const f=a.filter(O=>O!=="git"),o=a.includes("git");return{installers:o&&f.length===0?[]:(0,c.$E)(f),git:o}}function v(a,{changes:f,warnings:o},O){for(const M of f)M.apply();const s=R(f,(0,u.t1)(a.root)?.root);(0,d.ZF)(a,{changes:s,warnings:o},f.length>0?["Done:",...l(s)]:[O]),a.json||(0,d.R8)(o)}function R(a,f){return a.map(({file:o,does:O})=>({file:f&&(0,u.nx)(f,o)||o,does:O}))}function l(a){const f=Math.max(...a.map(({file:o})=>o.length));return a.map(({file:o,does:O})=>`  ${o.padEnd(f)}  ${O}`)}}),4094:(function(k,A,n){n.d(A,{L:function(){return R}});var c=n(9399),u=n(2477),d=n(8172),g=n(8161),v=n.n(g);function R(l){const a=(0,u.kc)((0,c.Xh)(l)),o=((0,d.gGi)(l?.root??".",["config","user.email"])||(0,g.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${o} namespaces="${u.CU}" ${a}`,principal:o,publicKey:a}}}),2533:(function(k,A,n){n.d(A,{Su:function(){return Y},_c:function(){return J},y9:function(){return h},zz:function(){return I}});var c=n(5343),u=n(2463),d=n(9862),g=n(4301),v=n(8460),R=n(5329),l=n(5576),a=n(8172),f=n(9261),o=n(3024),O=n.n(o),s=n(6760),M=n.n(s),B=["pre-commit","post-commit","post-rewrite"],i="Commits will not pick up the evidence";function h(r){try{if(!(0,l.AN)(r))return;const{changes:_,warnings:e}=I(r,{mayEditCommitted:!1});for(const t of _)t.apply();return e[0]}catch(_){return`${i}: ${(0,f.WE)(_)}`}}function I(r,{mayEditCommitted:_}){const e=j(r);if(!e)return v.eo;const t=[],E=[],L=(0,c.lC)(process.execPath,(0,u.YM)());if(!(((0,a.OkP)()||r.isSandboxed)&&(0,o.existsSync)(e.launcher))&&x(e.launcher)!==Buffer.from(L).toString("latin1")){const P=()=>N(e.launcher,Buffer.from(L));t.push({file:e.launcher,does:"tell the git hooks where Taskfence is",apply:P})}e.missingIgnore&&t.push(...(0,v.dV)(e.missingIgnore,"*","ignore the folder, as husky does").changes);for(const P of e.hooks.filter(m=>!(0,d.Yg)(m.file))){const m=Q(P,_);typeof m!="string"?t.push(m):P.event==="pre-commit"&&E.push(`${i}: ${m}`)}return{changes:t,warnings:E}}function Y(r){const _=j(r);if(!_)return v.eo;const e=_.hooks.filter(({place:t})=>t!=="shared").flatMap(F);if((0,o.existsSync)(_.launcher)){const t=()=>(0,o.rmSync)(_.launcher);e.push({file:_.launcher,does:"remove it",apply:t})}return{changes:e,warnings:[]}}function J(r){const _=j(r),e=_?.hooks.find(({event:E})=>E==="pre-commit");if(!_||!e)return"This is not a git repository.";if(!(0,d.Yg)(e.file))return`${e.file} does not run Taskfence.`;const t=(0,c.cj)((0,o.existsSync)(_.launcher)?(0,o.readFileSync)(_.launcher,"utf8"):"");return t!==void 0&&(0,o.existsSync)(t)?void 0:"The git hook does not know where Taskfence is."}function j({root:r}){const _=(0,d.Wk)(r);if(!_)return;const e=(0,l.Ye)(_.hooks),t=(0,l.nx)((0,l.Ye)(_.common),e)!==void 0,E=(0,l.nx)(r,e)?.endsWith(".husky/_")===!0&&!(0,o.existsSync)(e),L=P=>{if(t)return"private";if(E)return"ignored";const m=(0,l.nx)(r,P);return m===void 0?"shared":(0,g.rO)(r,[m]).size>0?"ignored":"committed"},U=B.map(P=>({event:P,file:(0,s.join)(e,P),place:L((0,s.join)(e,P))}));return{launcher:(0,s.join)(_.common,d.Vg),hooks:U,missingIgnore:E?(0,s.join)(e,".gitignore"):void 0}}var S=({file:r,event:_})=>(0,s.join)((0,s.dirname)(r),"..",c.Ui,_);function Q(r,_){const{event:e,file:t,place:E}=r,L=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,c.LU)(e)}`;if(E==="shared")return`${t} may serve other repositories, so Taskfence leaves it alone. ${L}`;if(E==="committed"&&!_)return`the repository's own ${e} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const U=Z=>N(t,Buffer.from((0,c.su)(e,Z),"latin1")),P=(0,a._Nz)(t);if(!P)return{file:t,does:"create the git hook",apply:()=>U()};const m=P.isFile()?x(t):void 0;if(m!==void 0&&(0,c.En)(m))return{file:t,does:"make the git hook executable",apply:()=>(0,o.chmodSync)(t,493)};if(m!==void 0&&(0,d.TV)(t)&&(0,c.EI)(m))return{file:t,does:"run Taskfence after this git hook",apply:()=>U(m)};if(E!=="private")return`${t} is not an executable shell script that Taskfence can add to. ${L}`;const G=()=>{H(r),U((0,c.VK)(e))};return{file:t,does:`keep this git hook in ${c.Ui}, and run Taskfence after it`,apply:G}}function H(r){const[_,e]=[(0,s.dirname)(r.file),S(r)];(0,o.mkdirSync)((0,s.dirname)(e),{recursive:!0}),(0,a._Nz)(e)&&(0,o.renameSync)(e,`${e}.${Date.now()}`),(0,o.renameSync)(r.file,e);for(const t of(0,o.readdirSync)(_).filter(E=>!E.endsWith(".sample")&&!B.some(L=>L===E))){const E=(0,s.join)((0,s.dirname)(e),t);(0,a._Nz)(E)||(0,o.symlinkSync)((0,s.join)("..",(0,s.basename)(_),t),E)}}function F(r){const{event:_,file:e}=r,t=(0,a._Nz)(e)?.isFile()?x(e):void 0;if(t===void 0)return[];const E=(0,c.E5)(t);return E===t?[]:E===void 0?[{file:e,does:"remove it",apply:()=>(0,o.rmSync)(e)}]:E===(0,c.VK)(_)&&(0,a._Nz)(S(r))?[{file:e,does:"put the earlier hook back",apply:()=>(0,o.renameSync)(S(r),e)}]:[{file:e,does:"take Taskfence out",apply:()=>(0,o.writeFileSync)(e,E,"latin1")}]}function x(r){return(0,a._Nz)((0,l.Ye)(r))?.isFile()?(0,o.readFileSync)(r,"latin1"):void 0}function N(r,_){(0,o.mkdirSync)((0,s.dirname)(r),{recursive:!0}),(0,R.fR)(r,_,(0,s.dirname)(r)),(0,o.chmodSync)(r,493)}}),5343:(function(k,A,n){n.d(A,{E5:function(){return O},EI:function(){return f},En:function(){return a},LU:function(){return R},Ui:function(){return d},VK:function(){return s},cj:function(){return B},lC:function(){return M},su:function(){return o}});var c=n(9862),u=n(9261),d="hooks.before-taskfence",g=`#!/bin/sh
`,v=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function R(i){const h=i==="post-rewrite"?'[ "$1" != rebase ] || ':"";return`t="$(git rev-parse --git-common-dir)/${c.Vg}"; ${h}[ ! -f "$t" ] || sh "$t" ${i} || true`}function l(i){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${R(i)}
  exit 0
fi
# taskfence: end
`}var a=i=>i.includes(`/${c.Vg}"`);function f(i){return i.includes("\0")?!1:!i.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(i)}function o(i,h=g){const I=h.startsWith("#!")?h.indexOf(`
`)+1:0;return h.slice(0,I)+l(i)+h.slice(I)}function O(i){const h=i.replace(v,"");return h===g?void 0:h}function s(i){return`${g}kept="$(dirname "$0")/../${d}/${i}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function M(i,h){return`${g}# Written by Taskfence, and written again at each approval.
node=${(0,u.r7)(i)}
bundle=${(0,u.r7)(h)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function B(i){const h=/^bundle=(.+)$/m.exec(i)?.[1];return h?.startsWith("'")?h.slice(1,-1).replaceAll("'\\''","'"):h}}),5774:(function(k,A,n){n.d(A,{$E:function(){return f},Wo:function(){return o},tj:function(){return a}});var c=n(1565),u=n(2463),d=n(4301),g=n(685),v=n(9261),R=n(6760),l=n.n(R);function a(s){const M=[...g.Wq,"all"],B=s.find(i=>!M.includes(i));if(B!==void 0)throw new v.z7("unsupported-host",`The host "${B}" is not supported by this release.`,`Name one of: ${M.join(", ")}.`);return s.length===0?c.kZ.filter((i,h)=>h===0||o(i)):c.kZ.filter(({name:i})=>s.includes("all")||s.includes(i))}var f=s=>a(s).map(M=>M.installer(M)),o=({name:s,userFolder:M})=>O(M())||(0,u.jY)(s,void 0);function O(s){return(0,d.s9)(s).some(M=>!M.isDirectory()||O((0,R.join)(s,M.name)))}}),258:(function(k,A,n){n.r(A),n.d(A,{initCommand:function(){return sn}});var c=n(4094),u=n(1496),d=n(5402),g=n(5774),v=n(1565),R=n(6838),l=n(8179),a=n(2533),f=n(4110),o=n(780),O=n(9021),s=n(2858),M=n(7569),B=n(6803),i=n(6640),h=n(4835),I=n(9159),Y=n(8888),J=n(5343),j=n(2463),S=n(5690),Q=n(9862),H=n(4301),F=n(9399),x=n(4233),N=n(3604),r=n(2477),_=n(5678),e=n(6109),t=n(8460),E=n(5329),L=n(5576),U=n(7304),P=n(8172),m=n(2684),G=n(9261),Z={allowCommands:[...r.PV.allowCommands,"git push","gh pr create"]};function X(D,T,C){const{enforce:W=!1,action:$}=C,y=(0,g.$E)(T),K=(0,t.GV)([b(D,W),...[...r.zH].map(([p,z])=>(0,t.dV)((0,t.g7)(D,p),z,"keep git's rules off the evidence")),(0,d.xg)(D,$),(0,d.DV)(D),...y.map(p=>p.install(D)),W?q(D):t.eo]),V=[...nn(D,K),...(0,j.n2)(D)];return(0,t.GV)([K,(0,a.zz)(D,{mayEditCommitted:!0}),{changes:[],warnings:V}])}function b(D,T){const C=(0,t.g7)(D,P.g2v),W=(0,t.yR)(C),$=W??`${JSON.stringify(Z,null,2)}
`,{requireEvidence:y}=(0,N.o4)(Buffer.from($));if(!T||y!=="never")return(0,t.dV)(C,$,"create the config");const K=`${W===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,t.dV)(C,(0,e.K)($,["requireEvidence"],"agents"),K)}function q(D){const T=(0,t.g7)(D,P.V7T),C=(0,t.yR)(T)??"",W=(0,c.L)(D);if((0,s.GW)((0,s.hT)(Buffer.from(C),P.V7T),(0,F.Xh)(D)))return t.eo;const $=C===""||C.endsWith(`
`)?"":`
`;return(0,t.dV)(T,`${C}${$}${W.line}
`,`trust the key of ${W.principal}`)}function nn({root:D},{changes:T}){const C=[...T.flatMap(({file:$})=>(0,L.nx)(D,$)??[]),P.uf1],W=[...(0,H.rO)(D,C)];return W.length===0?[]:[`Git ignores ${(0,G.yU)(W)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var w=`Approved plans will be published: their text is committed in ${P.uf1} and shown on the pull request.`,tn="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",en=[`Teammates join by adding the line that \`taskfence key\` prints to ${P.V7T}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function sn(D,T){const C=(0,L.h_)(T.root),{changes:W,warnings:$}=X(C,D,T),y=(0,u.fs)(W,C.root),K=W.length===0,V=[K?"This repository is already set up.":"Setting up:",...(0,u.Ow)(y),w];T.enforce&&!K?await(0,m.lJ)(T,V,"Require signed evidence from agents?"):T.json||(0,m.yy)(V);for(const z of W)z.apply();const p=[...K?[]:[tn],...T.enforce?en:[]];(0,m.ZF)(T,{changes:y,warnings:$,notes:[w,...p]},p),T.json||(0,m.R8)($)}})};
