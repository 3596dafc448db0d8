"use strict";exports.id=307,exports.ids=[307],exports.modules={7714:(function(U,R,n){n.d(R,{Z:function(){return g},h:function(){return m}});var i=n(4372),u=n(9261),v=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,M=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function m(f,t){return(0,u.g7)(f,t).split(`
`).flatMap((h,s)=>{const O=h.trim();if(O===""||O.startsWith("#"))return[];const l=$=>(0,u.Xu)("invalid-signers",{file:t,line:s+1},$,"Replace the line with what `taskfence key` prints."),d=O.match(/(?:"[^"]*"|[^ \t"])+/g)??[],r=d.findIndex(($,N)=>v.test($)&&d[N+1]?.startsWith("AAAA"));if(r===0)throw l("the line starts with the key, but needs a name or email before it.");if(r===-1||r>2)throw l("the line is not a name, options, key type and key, between spaces.");const E=d[r+1]??"";if(!_(E))throw l("the key is damaged or cut short.");const L=r===2?d[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],S=L.find($=>!M.test($));if(S!==void 0)throw l(`OpenSSH has no option ${S}.`);return[{line:O,key:E,isAuthority:L.some($=>$.toLowerCase()==="cert-authority")}]})}function _(f){const t=Buffer.from(f,"base64");let h=0;for(;h+4<=t.length;)h+=4+t.readUInt32BE(h);return h===t.length&&t.toString("base64")===f}function g(f){const t=new Map,h=({key:s,message:O,signature:l})=>{for(const d of f){const r=d.isAuthority||d.key===s?(0,i.i8)(d.line,O,l):void 0;if(r!==void 0)return r}};return s=>(t.has(s.key)||t.set(s.key,h(s)),t.get(s.key))}}),8376:(function(U,R,n){n.d(R,{$E:function(){return h},Wo:function(){return s},tj:function(){return t}});var i=n(6729),u=n(8091),v=n(685),M=n(9261),m=n(3024),_=n.n(m),g=n(6760),f=n.n(g);function t(l){const d=[...v.Wq,"all"],r=l.find(E=>!d.includes(E));if(r!==void 0)throw new M.z7("unsupported-host",`The host "${r}" is not supported by this release.`,`Name one of: ${d.join(", ")}.`);return l.length===0?i.kZ.filter((E,L)=>L===0||s(E)):i.kZ.filter(({name:E})=>l.includes("all")||l.includes(E))}var h=l=>t(l).map(d=>d.installer(d)),s=({name:l,userFolder:d})=>O(d())||(0,u.jY)(l,void 0);function O(l){try{return(0,m.readdirSync)(l,{withFileTypes:!0}).some(d=>!d.isDirectory()||O((0,g.join)(l,d.name)))}catch{return!1}}}),81:(function(U,R,n){n.d(R,{Su:function(){return L},_c:function(){return S},y9:function(){return r},zz:function(){return E}});var i=n(2915),u=n(8091),v=n(7842),M=n(121),m=n(8776),_=n(8341),g=n(2539),f=n(9261),t=n(3024),h=n.n(t),s=n(6760),O=n.n(s),l=["pre-commit","post-commit"],d="Commits will not pick up the evidence";function r(o){try{if(!(0,_.AN)(o))return;const{changes:c,warnings:e}=E(o,{mayEditCommitted:!1});for(const a of c)a.apply();return e[0]}catch(c){return`${d}: ${(0,f.WE)(c)}`}}function E(o,{mayEditCommitted:c}){const e=$(o);if(!e)return M.eo;const a=[],P=[],B=(0,i.lC)(process.execPath,(0,u.YM)());if(!(((0,g.OkP)()||o.isSandboxed)&&(0,t.existsSync)(e.launcher))&&p(e.launcher)!==Buffer.from(B).toString("latin1")){const W=()=>x(e.launcher,Buffer.from(B));a.push({file:e.launcher,does:"tell the git hooks where Taskfence is",apply:W})}e.missingIgnore&&a.push(...(0,M.dV)(e.missingIgnore,"*","ignore the folder, as husky does").changes);for(const W of e.hooks.filter(k=>!N(k))){const k=b(W,c);typeof k!="string"?a.push(k):W.event==="pre-commit"&&P.push(`${d}: ${k}`)}return{changes:a,warnings:P}}function L(o){const c=$(o);if(!c)return M.eo;const e=c.hooks.filter(({place:a})=>a!=="shared").flatMap(J);if((0,t.existsSync)(c.launcher)){const a=()=>(0,t.rmSync)(c.launcher);e.push({file:c.launcher,does:"remove it",apply:a})}return{changes:e,warnings:[]}}function S(o){const c=$(o),e=c?.hooks.find(({event:P})=>P==="pre-commit");if(!c||!e)return"This is not a git repository.";if(!N(e))return`${e.file} does not run Taskfence.`;const a=(0,i.cj)((0,t.existsSync)(c.launcher)?(0,t.readFileSync)(c.launcher,"utf8"):"");return a!==void 0&&(0,t.existsSync)(a)?void 0:"The git hook does not know where Taskfence is."}function $({root:o}){const c=(0,u.Wk)(o);if(!c)return;const e=(0,_.Ye)(c.hooks),a=(0,_.nx)((0,_.Ye)(c.common),e)!==void 0,P=(0,_.nx)(o,e)?.endsWith(".husky/_")===!0&&!(0,t.existsSync)(e),B=W=>{if(a)return"private";if(P)return"ignored";const k=(0,_.nx)(o,W);return k===void 0?"shared":(0,v.rO)(o,[k]).size>0?"ignored":"committed"},K=l.map(W=>({event:W,file:(0,s.join)(e,W),place:B((0,s.join)(e,W))}));return{launcher:(0,s.join)(c.common,i.Vg),hooks:K,missingIgnore:P?(0,s.join)(e,".gitignore"):void 0}}var N=({file:o})=>(0,i.En)(p(o)??"")&&V(o),V=o=>(((0,_._N)((0,_.Ye)(o))?.mode??0n)&0o100n)!==0n,T=({file:o,event:c})=>(0,s.join)((0,s.dirname)(o),"..",i.Ui,c);function b(o,c){const{event:e,file:a,place:P}=o,B=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,i.LU)(e)}`;if(P==="shared")return`${a} may serve other repositories, so Taskfence leaves it alone. ${B}`;if(P==="committed"&&!c)return`the repository's own ${e} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const K=D=>x(a,Buffer.from((0,i.su)(e,D),"latin1")),W=(0,_._N)(a);if(!W)return{file:a,does:"create the git hook",apply:()=>K()};const k=W.isFile()?p(a):void 0;if(k!==void 0&&(0,i.En)(k))return{file:a,does:"make the git hook executable",apply:()=>(0,t.chmodSync)(a,493)};if(k!==void 0&&V(a)&&(0,i.EI)(k))return{file:a,does:"run Taskfence after this git hook",apply:()=>K(k)};if(P!=="private")return`${a} is not an executable shell script that Taskfence can add to. ${B}`;const H=()=>{Z(o),K((0,i.VK)(e))};return{file:a,does:`keep this git hook in ${i.Ui}, and run Taskfence after it`,apply:H}}function Z(o){const[c,e]=[(0,s.dirname)(o.file),T(o)];(0,t.mkdirSync)((0,s.dirname)(e),{recursive:!0}),(0,_._N)(e)&&(0,t.renameSync)(e,`${e}.${Date.now()}`),(0,t.renameSync)(o.file,e);for(const a of(0,t.readdirSync)(c).filter(P=>!/\.sample$|^(pre|post)-commit$/.test(P))){const P=(0,s.join)((0,s.dirname)(e),a);(0,_._N)(P)||(0,t.symlinkSync)((0,s.join)("..",(0,s.basename)(c),a),P)}}function J(o){const{event:c,file:e}=o,a=(0,_._N)(e)?.isFile()?p(e):void 0;if(a===void 0)return[];const P=(0,i.E5)(a);return P===a?[]:P===void 0?[{file:e,does:"remove it",apply:()=>(0,t.rmSync)(e)}]:P===(0,i.VK)(c)&&(0,_._N)(T(o))?[{file:e,does:"put the earlier hook back",apply:()=>(0,t.renameSync)(T(o),e)}]:[{file:e,does:"take Taskfence out",apply:()=>(0,t.writeFileSync)(e,P,"latin1")}]}function p(o){return(0,_._N)((0,_.Ye)(o))?.isFile()?(0,t.readFileSync)(o,"latin1"):void 0}function x(o,c){(0,t.mkdirSync)((0,s.dirname)(o),{recursive:!0}),(0,m.f)(o,c,(0,s.dirname)(o)),(0,t.chmodSync)(o,493)}}),6890:(function(U,R,n){n.d(R,{Ow:function(){return g},fs:function(){return _},qc:function(){return M},u0:function(){return m}});var i=n(8376),u=n(8341),v=n(6445);function M(f){const t=f.filter(s=>s!=="git"),h=f.includes("git");return{installers:h&&t.length===0?[]:(0,i.$E)(t),git:h}}function m(f,{changes:t,warnings:h},s){for(const l of t)l.apply();const O=_(t,(0,u.t1)(f.root)?.root);(0,v.ZF)(f,{changes:O,warnings:h},t.length>0?["Done:",...g(O)]:[s]),f.json||(0,v.R8)(h)}function _(f,t){return f.map(({file:h,does:s})=>({file:t&&(0,u.nx)(t,h)||h,does:s}))}function g(f){const t=Math.max(...f.map(({file:h})=>h.length));return f.map(({file:h,does:s})=>`  ${h.padEnd(t)}  ${s}`)}}),2915:(function(U,R,n){n.d(R,{E5:function(){return s},EI:function(){return t},En:function(){return f},LU:function(){return _},Ui:function(){return v},VK:function(){return O},Vg:function(){return u},cj:function(){return d},lC:function(){return l},su:function(){return h}});var i=n(9261),u="taskfence/hook",v="hooks.before-taskfence",M=`#!/bin/sh
`,m=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function _(r){return`t="$(git rev-parse --git-common-dir)/${u}"; [ ! -f "$t" ] || sh "$t" ${r} || true`}function g(r){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${_(r)}
  exit 0
fi
# taskfence: end
`}var f=r=>r.includes(`/${u}"`);function t(r){return r.includes("\0")?!1:!r.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(r)}function h(r,E=M){const L=E.startsWith("#!")?E.indexOf(`
`)+1:0;return E.slice(0,L)+g(r)+E.slice(L)}function s(r){const E=r.replace(m,"");return E===M?void 0:E}function O(r){return`${M}kept="$(dirname "$0")/../${v}/${r}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function l(r,E){return`${M}# Written by Taskfence, and written again at each approval.
node=${(0,i.r7)(r)}
bundle=${(0,i.r7)(E)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function d(r){const E=/^bundle=(.+)$/m.exec(r)?.[1];return E?.startsWith("'")?E.slice(1,-1).replaceAll("'\\''","'"):E}}),1316:(function(U,R,n){n.d(R,{VE:function(){return M},XC:function(){return m},Y$:function(){return f},_Q:function(){return g},sg:function(){return _}});var i=n(8311),u=n(2539),v=n(685),M=t=>t===u.g2v||t===u.V7T,m=".github/workflows/taskfence.yml",_=".github/workflows/taskfence-accept.yml",g=(0,i.pu)([u.g2v,u.V7T,...v.HX,...v.g3,".github/workflows/**",".gitlab-ci.yml"]);function f(t){return M(t)||[...v.HX,m,_].includes(t)}}),764:(function(U,R,n){n.d(R,{DV:function(){return h},Kx:function(){return m},be:function(){return g},dS:function(){return _},xg:function(){return t}});var i=n(1316),u=n(121),v=n(9261),M=`name: Taskfence accept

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
`,m="OWNER/taskfence@v0",_=`${i.XC} names the placeholder ${m}, and cannot run until it is replaced.`,g="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",f=s=>`name: Taskfence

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
      - uses: ${s}
`;function t(s,O){if(O!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(O))throw new v.z7("usage",`"${O}" does not name an Action.`,"Give it as owner/repo@ref.");const l=(0,u.g7)(s,i.XC),d=(0,u.yR)(l),r=(d??f(m)).replaceAll(m,O??m);if(O!==void 0&&!r.includes(O))return{...u.eo,warnings:[`${i.XC} names another Action, and was left as it is.`]};const{changes:E}=(0,u.dV)(l,r,d===void 0?"audit each pull request":`use ${O}`);return{changes:E,warnings:r.includes(m)?[`${_} ${g}`]:[]}}function h(s){const O=(0,u.g7)(s,i.sg);return(0,u.dV)(O,(0,u.yR)(O)??M,"re-run the check when someone accepts its findings")}}),301:(function(U,R,n){n.d(R,{L:function(){return m},y:function(){return _}});var i=n(8004),u=n(2539),v=n(8161),M=n.n(v);function m(g){const f=(0,i.kc)((0,i.Xh)(g)),h=((0,u.gGi)(g?.root??".",["config","user.email"])||(0,v.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${h} namespaces="${u.CU9}" ${f}`,principal:h,publicKey:f}}function _({publicKey:g},f){return f.some(({key:t})=>g.endsWith(` ${t}`))}}),4307:(function(U,R,n){n.r(R),n.d(R,{initCommand:function(){return H}});var i=n(6890),u=n(764),v=n(301),M=n(1316),m=n(8376),_=n(6729),g=n(1980),f=n(6037),t=n(3261),h=n(81),s=n(7714),O=n(3818),l=n(2915),d=n(8091),r=n(7842),E=n(8004),L=n(104),S=n(8311),$=n(4372),N=n(5678),V=n(6109),T=n(121),b=n(8776),Z=n(8341),J=n(2713),p=n(2539),x=n(6445),o=n(9261),c={allowCommands:[...S.PV.allowCommands,"git push","gh pr create"]};function e(D,C,y){const{enforce:A=!1,action:I}=y,w=(0,m.$E)(C),j=(0,T.GV)([a(D,A),...[...p.zHA].map(([F,Y])=>(0,T.dV)((0,T.g7)(D,F),Y,"keep git's rules off the evidence")),(0,u.xg)(D,I),(0,u.DV)(D),...w.map(F=>F.install(D)),A?P(D):T.eo]),G=[...B(D,j),...(0,d.n2)(D)];return(0,T.GV)([j,(0,h.zz)(D,{mayEditCommitted:!0}),{changes:[],warnings:G}])}function a(D,C){const y=(0,T.g7)(D,p.g2v),A=(0,T.yR)(y),I=A??`${JSON.stringify(c,null,2)}
`,{requireEvidence:w}=(0,S.o4)(Buffer.from(I));if(!C||w!=="never")return(0,T.dV)(y,I,"create the config");const j=`${A===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,T.dV)(y,(0,V.K)(I,["requireEvidence"],"agents"),j)}function P(D){const C=(0,T.g7)(D,p.V7T),y=(0,T.yR)(C)??"",A=(0,v.L)(D);if((0,v.y)(A,(0,s.h)(Buffer.from(y),p.V7T)))return T.eo;const I=y===""||y.endsWith(`
`)?"":`
`;return(0,T.dV)(C,`${y}${I}${A.line}
`,`trust the key of ${A.principal}`)}function B({root:D},{changes:C}){const y=[...C.flatMap(({file:I})=>(0,Z.nx)(D,I)??[]),p.uf1],A=[...(0,r.rO)(D,y)];return A.length===0?[]:[`Git ignores ${(0,o.yU)(A)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var K=`Approved plans will be published: their text is committed in ${p.uf1} and shown on the pull request.`,W="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",k=[`Teammates join by adding the line that \`taskfence key\` prints to ${p.V7T}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function H(D,C){const y=(0,Z.h_)(C.root),{changes:A,warnings:I}=e(y,D,C),w=(0,i.fs)(A,y.root),j=A.length===0,G=[j?"This repository is already set up.":"Setting up:",...(0,i.Ow)(w),K];C.enforce&&!j?await(0,x.lJ)(C,G,"Require signed evidence from agents?"):C.json||(0,x.yy)(G);for(const Y of A)Y.apply();const F=[...j?[]:[W],...C.enforce?k:[]];(0,x.ZF)(C,{changes:w,warnings:I,notes:[K,...F]},F),C.json||(0,x.R8)(I)}})};
