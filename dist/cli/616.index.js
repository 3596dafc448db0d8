"use strict";exports.id=616,exports.ids=[616],exports.modules={992:(function(K,A,n){n.d(A,{DV:function(){return s},Kx:function(){return M},be:function(){return O},dS:function(){return R},xg:function(){return f}});var u=n(3204),E=n(8460),l=n(9261),v=`name: Taskfence accept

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
`,M="OWNER/taskfence@v0",R=`${u.XC} names the placeholder ${M}, and cannot run until it is replaced.`,O="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",c=P=>`name: Taskfence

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
      - uses: ${P}
`;function f(P,t){if(t!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(t))throw new l.z7("usage",`"${t}" does not name an Action.`,"Give it as owner/repo@ref.");const m=(0,E.g7)(P,u.XC),$=(0,E.yR)(m),a=($??c(M)).replaceAll(M,t??M);if(t!==void 0&&!a.includes(t))return{...E.eo,warnings:[`${u.XC} names another Action, and was left as it is.`]};const{changes:h}=(0,E.dV)(m,a,$===void 0?"audit each pull request":`use ${t}`);return{changes:h,warnings:a.includes(M)?[`${R} ${O}`]:[]}}function s(P){const t=(0,E.g7)(P,u.sg);return(0,E.dV)(t,(0,E.yR)(t)??v,"re-run the check when someone accepts its findings")}}),7147:(function(K,A,n){n.d(A,{Ow:function(){return O},fs:function(){return R},qc:function(){return v},u0:function(){return M}});var u=n(8215),E=n(5576),l=n(2684);function v(c){const f=c.filter(P=>P!=="git"),s=c.includes("git");return{installers:s&&f.length===0?[]:(0,u.$E)(f),git:s}}function M(c,{changes:f,warnings:s},P){for(const m of f)m.apply();const t=R(f,(0,E.t1)(c.root)?.root);(0,l.ZF)(c,{changes:t,warnings:s},f.length>0?["Done:",...O(t)]:[P]),c.json||(0,l.R8)(s)}function R(c,f){return c.map(({file:s,does:P})=>({file:f&&(0,E.nx)(f,s)||s,does:P}))}function O(c){const f=Math.max(...c.map(({file:s})=>s.length));return c.map(({file:s,does:P})=>`  ${s.padEnd(f)}  ${P}`)}}),9604:(function(K,A,n){n.d(A,{L:function(){return R}});var u=n(326),E=n(5882),l=n(8172),v=n(8161),M=n.n(v);function R(O){const c=(0,E.kc)((0,u.Xh)(O)),s=((0,l.gGi)(O?.root??".",["config","user.email"])||(0,v.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${s} namespaces="${E.CU}" ${c}`,principal:s,publicKey:c}}}),5343:(function(K,A,n){n.d(A,{E5:function(){return P},EI:function(){return f},En:function(){return c},LU:function(){return R},Ui:function(){return l},VK:function(){return t},cj:function(){return $},lC:function(){return m},su:function(){return s}});var u=n(9862),E=n(9261),l="hooks.before-taskfence",v=`#!/bin/sh
`,M=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function R(a){const h=a==="post-rewrite"?'[ "$1" != rebase ] || ':"";return`t="$(git rev-parse --git-common-dir)/${u.Vg}"; ${h}[ ! -f "$t" ] || sh "$t" ${a} || true`}function O(a){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${R(a)}
  exit 0
fi
# taskfence: end
`}var c=a=>a.includes(`/${u.Vg}"`);function f(a){return a.includes("\0")?!1:!a.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(a)}function s(a,h=v){const k=h.startsWith("#!")?h.indexOf(`
`)+1:0;return h.slice(0,k)+O(a)+h.slice(k)}function P(a){const h=a.replace(M,"");return h===v?void 0:h}function t(a){return`${v}kept="$(dirname "$0")/../${l}/${a}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function m(a,h){return`${v}# Written by Taskfence, and written again at each approval.
node=${(0,E.r7)(a)}
bundle=${(0,E.r7)(h)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function $(a){const h=/^bundle=(.+)$/m.exec(a)?.[1];return h?.startsWith("'")?h.slice(1,-1).replaceAll("'\\''","'"):h}}),8610:(function(K,A,n){n.d(A,{Su:function(){return Z},_c:function(){return Y},y9:function(){return h},zz:function(){return k}});var u=n(5343),E=n(2463),l=n(9862),v=n(6620),M=n(8460),R=n(5329),O=n(5576),c=n(8172),f=n(9261),s=n(3024),P=n.n(s),t=n(6760),m=n.n(t),$=["pre-commit","post-commit","post-rewrite"],a="Commits will not pick up the evidence";function h(o){try{if(!(0,O.AN)(o))return;const{changes:_,warnings:e}=k(o,{mayEditCommitted:!1});for(const r of _)r.apply();return e[0]}catch(_){return`${a}: ${(0,f.WE)(_)}`}}function k(o,{mayEditCommitted:_}){const e=H(o);if(!e)return M.eo;const r=[],i=[],U=(0,u.lC)(process.execPath,(0,E.YM)());if(!(((0,c.OkP)()||o.isSandboxed)&&(0,s.existsSync)(e.launcher))&&x(e.launcher)!==Buffer.from(U).toString("latin1")){const W=()=>F(e.launcher,Buffer.from(U));r.push({file:e.launcher,does:"tell the git hooks where Taskfence is",apply:W})}e.missingIgnore&&r.push(...(0,M.dV)(e.missingIgnore,"*","ignore the folder, as husky does").changes);for(const W of e.hooks.filter(d=>!(0,l.Yg)(d.file))){const d=z(W,_);typeof d!="string"?r.push(d):W.event==="pre-commit"&&i.push(`${a}: ${d}`)}return{changes:r,warnings:i}}function Z(o){const _=H(o);if(!_)return M.eo;const e=_.hooks.filter(({place:r})=>r!=="shared").flatMap(N);if((0,s.existsSync)(_.launcher)){const r=()=>(0,s.rmSync)(_.launcher);e.push({file:_.launcher,does:"remove it",apply:r})}return{changes:e,warnings:[]}}function Y(o){const _=H(o),e=_?.hooks.find(({event:i})=>i==="pre-commit");if(!_||!e)return"This is not a git repository.";if(!(0,l.Yg)(e.file))return`${e.file} does not run Taskfence.`;const r=(0,u.cj)((0,s.existsSync)(_.launcher)?(0,s.readFileSync)(_.launcher,"utf8"):"");return r!==void 0&&(0,s.existsSync)(r)?void 0:"The git hook does not know where Taskfence is."}function H({root:o}){const _=(0,l.Wk)(o);if(!_)return;const e=(0,O.Ye)(_.hooks),r=(0,O.nx)((0,O.Ye)(_.common),e)!==void 0,i=(0,O.nx)(o,e)?.endsWith(".husky/_")===!0&&!(0,s.existsSync)(e),U=W=>{if(r)return"private";if(i)return"ignored";const d=(0,O.nx)(o,W);return d===void 0?"shared":(0,v.rO)(o,[d]).size>0?"ignored":"committed"},B=$.map(W=>({event:W,file:(0,t.join)(e,W),place:U((0,t.join)(e,W))}));return{launcher:(0,t.join)(_.common,l.Vg),hooks:B,missingIgnore:i?(0,t.join)(e,".gitignore"):void 0}}var S=({file:o,event:_})=>(0,t.join)((0,t.dirname)(o),"..",u.Ui,_);function z(o,_){const{event:e,file:r,place:i}=o,U=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,u.LU)(e)}`;if(i==="shared")return`${r} may serve other repositories, so Taskfence leaves it alone. ${U}`;if(i==="committed"&&!_)return`the repository's own ${e} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const B=G=>F(r,Buffer.from((0,u.su)(e,G),"latin1")),W=(0,c._Nz)(r);if(!W)return{file:r,does:"create the git hook",apply:()=>B()};const d=W.isFile()?x(r):void 0;if(d!==void 0&&(0,u.En)(d))return{file:r,does:"make the git hook executable",apply:()=>(0,s.chmodSync)(r,493)};if(d!==void 0&&(0,l.TV)(r)&&(0,u.EI)(d))return{file:r,does:"run Taskfence after this git hook",apply:()=>B(d)};if(i!=="private")return`${r} is not an executable shell script that Taskfence can add to. ${U}`;const y=()=>{J(o),B((0,u.VK)(e))};return{file:r,does:`keep this git hook in ${u.Ui}, and run Taskfence after it`,apply:y}}function J(o){const[_,e]=[(0,t.dirname)(o.file),S(o)];(0,s.mkdirSync)((0,t.dirname)(e),{recursive:!0}),(0,c._Nz)(e)&&(0,s.renameSync)(e,`${e}.${Date.now()}`),(0,s.renameSync)(o.file,e);for(const r of(0,s.readdirSync)(_).filter(i=>!i.endsWith(".sample")&&!$.some(U=>U===i))){const i=(0,t.join)((0,t.dirname)(e),r);(0,c._Nz)(i)||(0,s.symlinkSync)((0,t.join)("..",(0,t.basename)(_),r),i)}}function N(o){const{event:_,file:e}=o,r=(0,c._Nz)(e)?.isFile()?x(e):void 0;if(r===void 0)return[];const i=(0,u.E5)(r);return i===r?[]:i===void 0?[{file:e,does:"remove it",apply:()=>(0,s.rmSync)(e)}]:i===(0,u.VK)(_)&&(0,c._Nz)(S(o))?[{file:e,does:"put the earlier hook back",apply:()=>(0,s.renameSync)(S(o),e)}]:[{file:e,does:"take Taskfence out",apply:()=>(0,s.writeFileSync)(e,i,"latin1")}]}function x(o){return(0,c._Nz)((0,O.Ye)(o))?.isFile()?(0,s.readFileSync)(o,"latin1"):void 0}function F(o,_){(0,s.mkdirSync)((0,t.dirname)(o),{recursive:!0}),(0,R.fR)(o,_,(0,t.dirname)(o)),(0,s.chmodSync)(o,493)}}),8215:(function(K,A,n){n.d(A,{$E:function(){return f},Wo:function(){return s},tj:function(){return c}});var u=n(7128),E=n(2463),l=n(6620),v=n(685),M=n(9261),R=n(6760),O=n.n(R);function c(t){const m=[...v.Wq,"all"],$=t.find(a=>!m.includes(a));if($!==void 0)throw new M.z7("unsupported-host",`The host "${$}" is not supported by this release.`,`Name one of: ${m.join(", ")}.`);return t.length===0?u.kZ.filter((a,h)=>h===0||s(a)):u.kZ.filter(({name:a})=>t.includes("all")||t.includes(a))}var f=t=>c(t).map(m=>m.installer(m)),s=({name:t,userFolder:m})=>P(m())||(0,E.jY)(t,void 0);function P(t){return(0,l.s9)(t).some(m=>!m.isDirectory()||P((0,R.join)(t,m.name)))}}),3616:(function(K,A,n){n.r(A),n.d(A,{initCommand:function(){return on}});var u=n(9604),E=n(7147),l=n(992),v=n(8215),M=n(7128),R=n(2681),O=n(1204),c=n(8610),f=n(3204),s=n(1491),P=n(7239),t=n(388),m=n(4851),$=n(4070),a=n(2821),h=n(5845),k=n(7728),Z=n(9159),Y=n(8888),H=n(5343),S=n(2463),z=n(5690),J=n(9862),N=n(6620),x=n(326),F=n(8032),o=n(8158),_=n(5882),e=n(5678),r=n(6109),i=n(8460),U=n(5329),B=n(5576),W=n(7304),d=n(8172),y=n(2684),G=n(9261),Q={allowCommands:[..._.PV.allowCommands,"git push","gh pr create"]};function b(D,g,T){const{enforce:C=!1,action:L}=T,p=(0,v.$E)(g),I=(0,i.GV)([q(D,C),...[..._.zH].map(([j,X])=>(0,i.dV)((0,i.g7)(D,j),X,"keep git's rules off the evidence")),(0,l.xg)(D,L),(0,l.DV)(D),...p.map(j=>j.install(D)),C?nn(D):i.eo]),V=[...tn(D,I),...(0,S.n2)(D)];return(0,i.GV)([I,(0,c.zz)(D,{mayEditCommitted:!0}),{changes:[],warnings:V}])}function q(D,g){const T=(0,i.g7)(D,d.g2v),C=(0,i.yR)(T),L=C??`${JSON.stringify(Q,null,2)}
`,{requireEvidence:p}=(0,o.o4)(Buffer.from(L));if(!g||p!=="never")return(0,i.dV)(T,L,"create the config");const I=`${C===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,i.dV)(T,(0,r.K)(L,["requireEvidence"],"agents"),I)}function nn(D){const g=(0,i.g7)(D,d.V7T),T=(0,i.yR)(g)??"",C=(0,u.L)(D);if((0,t.GW)((0,t.hT)(Buffer.from(T),d.V7T),(0,x.Xh)(D)))return i.eo;const L=T===""||T.endsWith(`
`)?"":`
`;return(0,i.dV)(g,`${T}${L}${C.line}
`,`trust the key of ${C.principal}`)}function tn({root:D},{changes:g}){const T=[...g.flatMap(({file:L})=>(0,B.nx)(D,L)??[]),d.uf1],C=[...(0,N.rO)(D,T)];return C.length===0?[]:[`Git ignores ${(0,G.yU)(C)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var w=`Approved plans will be published: their text is committed in ${d.uf1} and shown on the pull request.`,en="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",sn=[`Teammates join by adding the line that \`taskfence key\` prints to ${d.V7T}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function on(D,g){const T=(0,B.h_)(g.root),{changes:C,warnings:L}=b(T,D,g),p=(0,E.fs)(C,T.root),I=C.length===0,V=[I?"This repository is already set up.":"Setting up:",...(0,E.Ow)(p),w];g.enforce&&!I?await(0,y.lJ)(g,V,"Require signed evidence from agents?"):g.json||(0,y.yy)(V);for(const X of C)X.apply();const j=[...I?[]:[en],...g.enforce?sn:[]];(0,y.ZF)(g,{changes:p,warnings:L,notes:[w,...j]},j),g.json||(0,y.R8)(L)}})};
