"use strict";exports.id=513,exports.ids=[513],exports.modules={992:(function(x,y,n){n.d(y,{DV:function(){return a},Kx:function(){return $},be:function(){return v},dS:function(){return A},xg:function(){return g}});var f=n(3204),E=n(8460),R=n(9261),t=`name: Taskfence accept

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
`,$="OWNER/taskfence@v0",A=`${f.XC} names the placeholder ${$}, and cannot run until it is replaced.`,v="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",P=k=>`name: Taskfence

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
      - uses: ${k}
`;function g(k,o){if(o!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(o))throw new R.z7("usage",`"${o}" does not name an Action.`,"Give it as owner/repo@ref.");const T=(0,E.g7)(k,f.XC),L=(0,E.yR)(T),r=(L??P($)).replaceAll($,o??$);if(o!==void 0&&!r.includes(o))return{...E.eo,warnings:[`${f.XC} names another Action, and was left as it is.`]};const{changes:d}=(0,E.dV)(T,r,L===void 0?"audit each pull request":`use ${o}`);return{changes:d,warnings:r.includes($)?[`${A} ${v}`]:[]}}function a(k){const o=(0,E.g7)(k,f.sg);return(0,E.dV)(o,(0,E.yR)(o)??t,"re-run the check when someone accepts its findings")}}),4859:(function(x,y,n){n.d(y,{F:function(){return P},b:function(){return v}});var f=n(5576),E=n(3024),R=n.n(E),t=n(6760),$=n.n(t),A=({store:g},a)=>(0,t.join)(g,`fired-${a}`);function v(g,a){try{(0,E.existsSync)(g.store)||(0,f.hG)(g),(0,E.writeFileSync)(A(g,a),"",{mode:384})}catch{}}function P(g,a){return(0,E.statSync)(A(g,a),{throwIfNoEntry:!1})?.mtime}}),5343:(function(x,y,n){n.d(y,{E5:function(){return k},EI:function(){return g},En:function(){return P},LU:function(){return A},Ui:function(){return R},VK:function(){return o},cj:function(){return L},lC:function(){return T},su:function(){return a}});var f=n(9862),E=n(9261),R="hooks.before-taskfence",t=`#!/bin/sh
`,$=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function A(r){const d=r==="post-rewrite"?'[ "$1" != rebase ] || ':"";return`t="$(git rev-parse --git-common-dir)/${f.Vg}"; ${d}[ ! -f "$t" ] || sh "$t" ${r} || true`}function v(r){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${A(r)}
  exit 0
fi
# taskfence: end
`}var P=r=>r.includes(`/${f.Vg}"`);function g(r){return r.includes("\0")?!1:!r.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(r)}function a(r,d=t){const j=d.startsWith("#!")?d.indexOf(`
`)+1:0;return d.slice(0,j)+v(r)+d.slice(j)}function k(r){const d=r.replace($,"");return d===t?void 0:d}function o(r){return`${t}kept="$(dirname "$0")/../${R}/${r}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function T(r,d){return`${t}# Written by Taskfence, and written again at each approval.
node=${(0,E.r7)(r)}
bundle=${(0,E.r7)(d)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function L(r){const d=/^bundle=(.+)$/m.exec(r)?.[1];return d?.startsWith("'")?d.slice(1,-1).replaceAll("'\\''","'"):d}}),8610:(function(x,y,n){n.d(y,{Su:function(){return Z},_c:function(){return w},y9:function(){return d},zz:function(){return j}});var f=n(5343),E=n(2463),R=n(9862),t=n(6620),$=n(8460),A=n(5329),v=n(5576),P=n(8172),g=n(9261),a=n(3024),k=n.n(a),o=n(6760),T=n.n(o),L=["pre-commit","post-commit","post-rewrite"],r="Commits will not pick up the evidence";function d(i){try{if(!(0,v.AN)(i))return;const{changes:u,warnings:e}=j(i,{mayEditCommitted:!1});for(const c of u)c.apply();return e[0]}catch(u){return`${r}: ${(0,g.WE)(u)}`}}function j(i,{mayEditCommitted:u}){const e=V(i);if(!e)return $.eo;const c=[],l=[],M=(0,f.lC)(process.execPath,(0,E.YM)());if(!(((0,P.OkP)()||i.isSandboxed)&&(0,a.existsSync)(e.launcher))&&S(e.launcher)!==Buffer.from(M).toString("latin1")){const h=()=>X(e.launcher,Buffer.from(M));c.push({file:e.launcher,does:"tell the git hooks where Taskfence is",apply:h})}e.missingIgnore&&c.push(...(0,$.dV)(e.missingIgnore,"*","ignore the folder, as husky does").changes);for(const h of e.hooks.filter(C=>!(0,R.Yg)(C.file))){const C=J(h,u);typeof C!="string"?c.push(C):h.event==="pre-commit"&&l.push(`${r}: ${C}`)}return{changes:c,warnings:l}}function Z(i){const u=V(i);if(!u)return $.eo;const e=u.hooks.filter(({place:c})=>c!=="shared").flatMap(Y);if((0,a.existsSync)(u.launcher)){const c=()=>(0,a.rmSync)(u.launcher);e.push({file:u.launcher,does:"remove it",apply:c})}return{changes:e,warnings:[]}}function w(i){const u=V(i),e=u?.hooks.find(({event:l})=>l==="pre-commit");if(!u||!e)return"This is not a git repository.";if(!(0,R.Yg)(e.file))return`${e.file} does not run Taskfence.`;const c=(0,f.cj)((0,a.existsSync)(u.launcher)?(0,a.readFileSync)(u.launcher,"utf8"):"");return c!==void 0&&(0,a.existsSync)(c)?void 0:"The git hook does not know where Taskfence is."}function V({root:i}){const u=(0,R.Wk)(i);if(!u)return;const e=(0,v.Ye)(u.hooks),c=(0,v.nx)((0,v.Ye)(u.common),e)!==void 0,l=(0,v.nx)(i,e)?.endsWith(".husky/_")===!0&&!(0,a.existsSync)(e),M=h=>{if(c)return"private";if(l)return"ignored";const C=(0,v.nx)(i,h);return C===void 0?"shared":(0,t.rO)(i,[C]).size>0?"ignored":"committed"},I=L.map(h=>({event:h,file:(0,o.join)(e,h),place:M((0,o.join)(e,h))}));return{launcher:(0,o.join)(u.common,R.Vg),hooks:I,missingIgnore:l?(0,o.join)(e,".gitignore"):void 0}}var G=({file:i,event:u})=>(0,o.join)((0,o.dirname)(i),"..",f.Ui,u);function J(i,u){const{event:e,file:c,place:l}=i,M=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,f.LU)(e)}`;if(l==="shared")return`${c} may serve other repositories, so Taskfence leaves it alone. ${M}`;if(l==="committed"&&!u)return`the repository's own ${e} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const I=B=>X(c,Buffer.from((0,f.su)(e,B),"latin1")),h=(0,P._Nz)(c);if(!h)return{file:c,does:"create the git hook",apply:()=>I()};const C=h.isFile()?S(c):void 0;if(C!==void 0&&(0,f.En)(C))return{file:c,does:"make the git hook executable",apply:()=>(0,a.chmodSync)(c,493)};if(C!==void 0&&(0,R.TV)(c)&&(0,f.EI)(C))return{file:c,does:"run Taskfence after this git hook",apply:()=>I(C)};if(l!=="private")return`${c} is not an executable shell script that Taskfence can add to. ${M}`;const Q=()=>{H(i),I((0,f.VK)(e))};return{file:c,does:`keep this git hook in ${f.Ui}, and run Taskfence after it`,apply:Q}}function H(i){const[u,e]=[(0,o.dirname)(i.file),G(i)];(0,a.mkdirSync)((0,o.dirname)(e),{recursive:!0}),(0,P._Nz)(e)&&(0,a.renameSync)(e,`${e}.${Date.now()}`),(0,a.renameSync)(i.file,e);for(const c of(0,a.readdirSync)(u).filter(l=>!l.endsWith(".sample")&&!L.some(M=>M===l))){const l=(0,o.join)((0,o.dirname)(e),c);(0,P._Nz)(l)||(0,a.symlinkSync)((0,o.join)("..",(0,o.basename)(u),c),l)}}function Y(i){const{event:u,file:e}=i,c=(0,P._Nz)(e)?.isFile()?S(e):void 0;if(c===void 0)return[];const l=(0,f.E5)(c);return l===c?[]:l===void 0?[{file:e,does:"remove it",apply:()=>(0,a.rmSync)(e)}]:l===(0,f.VK)(u)&&(0,P._Nz)(G(i))?[{file:e,does:"put the earlier hook back",apply:()=>(0,a.renameSync)(G(i),e)}]:[{file:e,does:"take Taskfence out",apply:()=>(0,a.writeFileSync)(e,l,"latin1")}]}function S(i){return(0,P._Nz)((0,v.Ye)(i))?.isFile()?(0,a.readFileSync)(i,"latin1"):void 0}function X(i,u){(0,a.mkdirSync)((0,o.dirname)(i),{recursive:!0}),(0,A.fR)(i,u,(0,o.dirname)(i)),(0,a.chmodSync)(i,493)}}),8215:(function(x,y,n){n.d(y,{$E:function(){return g},Wo:function(){return a},tj:function(){return P}});var f=n(7128),E=n(2463),R=n(6620),t=n(685),$=n(9261),A=n(6760),v=n.n(A);function P(o){const T=[...t.Wq,"all"],L=o.find(r=>!T.includes(r));if(L!==void 0)throw new $.z7("unsupported-host",`The host "${L}" is not supported by this release.`,`Name one of: ${T.join(", ")}.`);return o.length===0?f.kZ.filter((r,d)=>d===0||a(r)):f.kZ.filter(({name:r})=>o.includes("all")||o.includes(r))}var g=o=>P(o).map(T=>T.installer(T)),a=({name:o,userFolder:T})=>k(T())||(0,E.jY)(o,void 0);function k(o){return(0,R.s9)(o).some(T=>!T.isDirectory()||k((0,A.join)(o,T.name)))}}),9513:(function(x,y,n){n.r(y),n.d(y,{doctorCommand:function(){return hn}});var f=n(4859),E=n(992),R=n(8215),t=n(7128),$=n(2681),A=n(1204),v=n(8610),P=n(3204),g=n(1491),a=n(7239),k=n(388),o=n(4851),T=n(4070),L=n(2821),r=n(5845),d=n(7728),j=n(9159),Z=n(8888),w=n(5343),V=n(2463),G=n(5690),J=n(9862),H=n(6620),Y=n(326),S=n(8032),X=n(8158),i=n(5882),u=n(5678),e=n(6109),c=n(8460),l=n(5329),M=n(5576),I=n(7304),h=n(8172),C=n(2684),Q=n(9261),B=n(3024),ln=n.n(B),U=n(6760),dn=n.n(U);function b(s,_){const W=(0,R.tj)(_);return[...(0,t.z6)("system",tn),...(0,t.z6)("git",en),...(0,t.z6)("ssh-keygen",sn),...(0,t.z6)("state",()=>on(s)),...s?nn(s):[],...q(s,W,_.length>0)]}function q(s,_,W){const m=_.map(O=>({host:O,checks:(0,t.z6)(O.name,()=>O.installer(O).check(s))})),D=!W&&m.some(({checks:O})=>O.length>0);return m.flatMap(({host:O,checks:K})=>{const N=s&&O.skipsHooksSilently?(0,t.z6)(O.name,()=>fn(s,O)):[];if(K.length>0)return[...K,...N];if(D&&!(0,R.Wo)(O))return[];const p=[`Run \`taskfence install ${O.name}\``,O.installer(O).alternative??[]].flat();return(0,t.z6)(O.name,()=>(D?t.$e:t.CC)(`${O.title} has no Taskfence hooks.`,`${p.join(", ")}.`))})}function nn(s){if(!(0,M.AN)(s)){const _="This project has no .taskfence folder, so its commits carry no evidence.";return(0,t.z6)("project",()=>(0,t.$e)(_,"Run `taskfence init`."))}return[...(0,t.z6)("config",()=>rn(s)),...(0,t.z6)("signers",()=>cn(s)),...(0,t.z6)("evidence",()=>an(s)),...(0,t.z6)("git hook",()=>un(s)),...(0,t.z6)("workflow",()=>_n(s))]}function tn(){return process.platform==="win32"?(0,t.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,t.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function en(){const[s="",_,W]=/(\d+)\.(\d+)\S*/.exec((0,h.$YJ)(".",["version"]).toString())??[];return Number(_)>2||Number(_)===2&&Number(W)>=38?(0,t.ok)(`Version ${s}.`):(0,t.CC)(`Version ${s} is too old.`,"Install git 2.38 or newer.")}function sn(){return(0,i.jC)("",""),(0,t.ok)("It is installed, and knows signatures.")}function on(s){if(!(0,B.existsSync)((0,M.yp)()))return(0,t.ok)(`${(0,M.yp)()} will be made at the first approval.`);(0,M.We)();const _=s&&(0,H.$4)(s);return!s||!_?(0,t.ok)(`${(0,M.yp)()} is private.`):((0,r.SC)(s,_),(0,t.ok)(`${(0,M.yp)()} is private, and the chain of task ${_.id} is whole.`))}function rn(s){return(0,H.Z9)(s),(0,t.ok)((0,B.existsSync)((0,U.join)(s.root,h.g2v))?`${h.g2v} is valid.`:"The defaults apply.")}function cn(s){const{root:_}=s,W=(0,U.join)(_,h.V7T),m=(0,B.existsSync)(W)?(0,k.hT)((0,B.readFileSync)(W),h.V7T):void 0,D=(0,X.eR)(_),O=(0,S.hp)(_,D)??(0,S.Rq)(_,"HEAD",D).base(),K=O===void 0?m:(0,k.T4)(_,O,"On the base branch").signers;if(!K&&!m)return[];const N=K??[],p=(0,Y.Xh)(s);if((0,k.GW)(N,p))return[(0,t.ok)(`${h.V7T} lists your key.`)];const F="so CI will not trust your approvals";if(m&&(0,k.GW)(m,p))return[(0,t.$e)(`The base's ${h.V7T} lacks your line, ${F}.`,"Merge that change first, in a pull request of its own.")];const[z]=(0,k.be)(K??m??[],(0,i.kc)(p)),En=z?`${h.V7T}:${z.number}: this line has your key, but its name or options rule out a Taskfence signature now`:`${h.V7T} does not list your key`;return[(0,t.$e)(`${En}, ${F}.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function an({root:s}){return(0,H.rO)(s,[`${h.uf1}/`]).size===0?[]:[(0,t.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${h.uf1}/\` shows.`)]}function un(s){const _=(0,v._c)(s);if(_===void 0)return(0,t.ok)("Commits pick up the evidence.");const[W]=(0,v.zz)(s,{mayEditCommitted:!0}).warnings;return(0,t.CC)(_,W??"Run `taskfence install git`.")}function _n({root:s}){const _=(0,U.join)(s,(0,U.dirname)(P.XC)),m=[...((0,B.existsSync)(_)?(0,B.readdirSync)(_):[]).map(D=>(0,U.join)(_,D)),(0,U.join)(s,".gitlab-ci.yml")].filter(D=>D!==(0,U.join)(s,P.sg)&&(0,h._Nz)(D)?.isFile()).map(D=>(0,B.readFileSync)(D,"utf8"));return m.some(D=>D.includes(E.Kx))?(0,t.$e)(E.dS,E.be):m.some(D=>/taskfence/i.test(D))?(0,t.ok)("A workflow names Taskfence."):(0,t.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function fn(s,{name:_,title:W}){const m=(0,f.F)(s,_);return m?(0,t.ok)(`The hook last fired in this project at ${m.toISOString().replace(/\.\d+/,"")}.`):(0,t.$e)("The hook has never fired in this project.",`Give ${W} a prompt here, then run this again. If nothing changes, it is skipping the hook.`)}function hn(s,_){const W=(0,B.existsSync)(_.root)?(0,M.t1)(_.root):(0,M.U8)(_.root),m=b(W,s),D=m.every(({status:K})=>K!=="problem"),O=m.flatMap(({name:K,status:N,message:p,remedy:F})=>{const z=`${N.padEnd(9)}${K.padEnd(12)}`;return[z+p,...F===void 0?[]:[" ".repeat(z.length)+F]]});(0,C.ZF)(_,{ok:D,checks:m},O),D||(process.exitCode=C.dc.failedCheck)}})};
