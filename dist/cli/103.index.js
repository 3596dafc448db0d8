"use strict";exports.id=103,exports.ids=[103],exports.modules={4248:(function(x,L,n){n.d(L,{Su:function(){return Y},_c:function(){return Z},y9:function(){return d},zz:function(){return j}});var f=n(5343),E=n(2463),R=n(9862),e=n(6107),C=n(8460),W=n(5329),D=n(5576),P=n(8172),$=n(9261),c=n(3024),k=n.n(c),i=n(6760),T=n.n(i),y=["pre-commit","post-commit","post-rewrite"],a="Commits will not pick up the evidence";function d(r){try{if(!(0,D.AN)(r))return;const{changes:u,warnings:t}=j(r,{mayEditCommitted:!1});for(const s of u)s.apply();return t[0]}catch(u){return`${a}: ${(0,$.WE)(u)}`}}function j(r,{mayEditCommitted:u}){const t=H(r);if(!t)return C.eo;const s=[],l=[],O=(0,f.lC)(process.execPath,(0,E.YM)());if(!(((0,P.OkP)()||r.isSandboxed)&&(0,c.existsSync)(t.launcher))&&S(t.launcher)!==Buffer.from(O).toString("latin1")){const A=()=>J(t.launcher,Buffer.from(O));s.push({file:t.launcher,does:"tell the git hooks where Taskfence is",apply:A})}t.missingIgnore&&s.push(...(0,C.dV)(t.missingIgnore,"*","ignore the folder, as husky does").changes);for(const A of t.hooks.filter(h=>!(0,R.Yg)(h.file))){const h=G(A,u);typeof h!="string"?s.push(h):A.event==="pre-commit"&&l.push(`${a}: ${h}`)}return{changes:s,warnings:l}}function Y(r){const u=H(r);if(!u)return C.eo;const t=u.hooks.filter(({place:s})=>s!=="shared").flatMap(w);if((0,c.existsSync)(u.launcher)){const s=()=>(0,c.rmSync)(u.launcher);t.push({file:u.launcher,does:"remove it",apply:s})}return{changes:t,warnings:[]}}function Z(r){const u=H(r),t=u?.hooks.find(({event:l})=>l==="pre-commit");if(!u||!t)return"This is not a git repository.";if(!(0,R.Yg)(t.file))return`${t.file} does not run Taskfence.`;const s=(0,f.cj)((0,c.existsSync)(u.launcher)?(0,c.readFileSync)(u.launcher,"utf8"):"");return s!==void 0&&(0,c.existsSync)(s)?void 0:"The git hook does not know where Taskfence is."}function H({root:r}){const u=(0,R.Wk)(r);if(!u)return;const t=(0,D.Ye)(u.hooks),s=(0,D.nx)((0,D.Ye)(u.common),t)!==void 0,l=(0,D.nx)(r,t)?.endsWith(".husky/_")===!0&&!(0,c.existsSync)(t),O=A=>{if(s)return"private";if(l)return"ignored";const h=(0,D.nx)(r,A);return h===void 0?"shared":(0,e.rO)(r,[h]).size>0?"ignored":"committed"},p=y.map(A=>({event:A,file:(0,i.join)(t,A),place:O((0,i.join)(t,A))}));return{launcher:(0,i.join)(u.common,R.Vg),hooks:p,missingIgnore:l?(0,i.join)(t,".gitignore"):void 0}}var I=({file:r,event:u})=>(0,i.join)((0,i.dirname)(r),"..",f.Ui,u);function G(r,u){const{event:t,file:s,place:l}=r,O=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,f.LU)(t)}`;if(l==="shared")return`${s} may serve other repositories, so Taskfence leaves it alone. ${O}`;if(l==="committed"&&!u)return`the repository's own ${t} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const p=K=>J(s,Buffer.from((0,f.su)(t,K),"latin1")),A=(0,P._Nz)(s);if(!A)return{file:s,does:"create the git hook",apply:()=>p()};const h=A.isFile()?S(s):void 0;if(h!==void 0&&(0,f.En)(h))return{file:s,does:"make the git hook executable",apply:()=>(0,c.chmodSync)(s,493)};if(h!==void 0&&(0,R.TV)(s)&&(0,f.EI)(h))return{file:s,does:"run Taskfence after this git hook",apply:()=>p(h)};if(l!=="private")return`${s} is not an executable shell script that Taskfence can add to. ${O}`;const Q=()=>{z(r),p((0,f.VK)(t))};return{file:s,does:`keep this git hook in ${f.Ui}, and run Taskfence after it`,apply:Q}}function z(r){const[u,t]=[(0,i.dirname)(r.file),I(r)];(0,c.mkdirSync)((0,i.dirname)(t),{recursive:!0}),(0,P._Nz)(t)&&(0,c.renameSync)(t,`${t}.${Date.now()}`),(0,c.renameSync)(r.file,t);for(const s of(0,c.readdirSync)(u).filter(l=>!l.endsWith(".sample")&&!y.some(O=>O===l))){const l=(0,i.join)((0,i.dirname)(t),s);(0,P._Nz)(l)||(0,c.symlinkSync)((0,i.join)("..",(0,i.basename)(u),s),l)}}function w(r){const{event:u,file:t}=r,s=(0,P._Nz)(t)?.isFile()?S(t):void 0;if(s===void 0)return[];const l=(0,f.E5)(s);return l===s?[]:l===void 0?[{file:t,does:"remove it",apply:()=>(0,c.rmSync)(t)}]:l===(0,f.VK)(u)&&(0,P._Nz)(I(r))?[{file:t,does:"put the earlier hook back",apply:()=>(0,c.renameSync)(I(r),t)}]:[{file:t,does:"take Taskfence out",apply:()=>(0,c.writeFileSync)(t,l,"latin1")}]}function S(r){return(0,P._Nz)((0,D.Ye)(r))?.isFile()?(0,c.readFileSync)(r,"latin1"):void 0}function J(r,u){(0,c.mkdirSync)((0,i.dirname)(r),{recursive:!0}),(0,W.fR)(r,u,(0,i.dirname)(r)),(0,c.chmodSync)(r,493)}}),4625:(function(x,L,n){n.d(L,{DV:function(){return c},Kx:function(){return C},be:function(){return D},dS:function(){return W},xg:function(){return $}});var f=n(5295),E=n(8460),R=n(9261),e=`name: Taskfence accept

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
`,C="OWNER/taskfence@v0",W=`${f.XC} names the placeholder ${C}, and cannot run until it is replaced.`,D="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",P=k=>`name: Taskfence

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
`;function $(k,i){if(i!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(i))throw new R.z7("usage",`"${i}" does not name an Action.`,"Give it as owner/repo@ref.");const T=(0,E.g7)(k,f.XC),y=(0,E.yR)(T),a=(y??P(C)).replaceAll(C,i??C);if(i!==void 0&&!a.includes(i))return{...E.eo,warnings:[`${f.XC} names another Action, and was left as it is.`]};const{changes:d}=(0,E.dV)(T,a,y===void 0?"audit each pull request":`use ${i}`);return{changes:d,warnings:a.includes(C)?[`${W} ${D}`]:[]}}function c(k){const i=(0,E.g7)(k,f.sg);return(0,E.dV)(i,(0,E.yR)(i)??e,"re-run the check when someone accepts its findings")}}),4859:(function(x,L,n){n.d(L,{F:function(){return P},b:function(){return D}});var f=n(5576),E=n(3024),R=n.n(E),e=n(6760),C=n.n(e),W=({store:$},c)=>(0,e.join)($,`fired-${c}`);function D($,c){try{(0,E.existsSync)($.store)||(0,f.hG)($),(0,E.writeFileSync)(W($,c),"",{mode:384})}catch{}}function P($,c){return(0,E.statSync)(W($,c),{throwIfNoEntry:!1})?.mtime}}),5567:(function(x,L,n){n.d(L,{$E:function(){return $},Wo:function(){return c},tj:function(){return P}});var f=n(2449),E=n(2463),R=n(6107),e=n(685),C=n(9261),W=n(6760),D=n.n(W);function P(i){const T=[...e.Wq,"all"],y=i.find(a=>!T.includes(a));if(y!==void 0)throw new C.z7("unsupported-host",`The host "${y}" is not supported by this release.`,`Name one of: ${T.join(", ")}.`);return i.length===0?f.kZ.filter((a,d)=>d===0||c(a)):f.kZ.filter(({name:a})=>i.includes("all")||i.includes(a))}var $=i=>P(i).map(T=>T.installer(T)),c=({name:i,userFolder:T})=>k(T())||(0,E.jY)(i,void 0);function k(i){return(0,R.s9)(i).some(T=>!T.isDirectory()||k((0,W.join)(i,T.name)))}}),5343:(function(x,L,n){n.d(L,{E5:function(){return k},EI:function(){return $},En:function(){return P},LU:function(){return W},Ui:function(){return R},VK:function(){return i},cj:function(){return y},lC:function(){return T},su:function(){return c}});var f=n(9862),E=n(9261),R="hooks.before-taskfence",e=`#!/bin/sh
`,C=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function W(a){const d=a==="post-rewrite"?'[ "$1" != rebase ] || ':"";return`t="$(git rev-parse --git-common-dir)/${f.Vg}"; ${d}[ ! -f "$t" ] || sh "$t" ${a} || true`}function D(a){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${W(a)}
  exit 0
fi
# taskfence: end
`}var P=a=>a.includes(`/${f.Vg}"`);function $(a){return a.includes("\0")?!1:!a.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(a)}function c(a,d=e){const j=d.startsWith("#!")?d.indexOf(`
`)+1:0;return d.slice(0,j)+D(a)+d.slice(j)}function k(a){const d=a.replace(C,"");return d===e?void 0:d}function i(a){return`${e}kept="$(dirname "$0")/../${R}/${a}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function T(a,d){return`${e}# Written by Taskfence, and written again at each approval.
node=${(0,E.r7)(a)}
bundle=${(0,E.r7)(d)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function y(a){const d=/^bundle=(.+)$/m.exec(a)?.[1];return d?.startsWith("'")?d.slice(1,-1).replaceAll("'\\''","'"):d}}),1103:(function(x,L,n){n.r(L),n.d(L,{doctorCommand:function(){return fn}});var f=n(4859),E=n(4625),R=n(5567),e=n(2449),C=n(6838),W=n(4801),D=n(4248),P=n(5295),$=n(780),c=n(6624),k=n(2858),i=n(7569),T=n(3333),y=n(7706),a=n(9159),d=n(8888),j=n(5343),Y=n(2463),Z=n(5690),H=n(9862),I=n(6107),G=n(1510),z=n(4233),w=n(3604),S=n(2477),J=n(5678),r=n(6109),u=n(8460),t=n(5329),s=n(5576),l=n(7304),O=n(8172),p=n(2684),A=n(9261),h=n(3024),Q=n.n(h),K=n(6760),En=n.n(K);function X(o,_){const g=(0,R.tj)(_);return[...(0,e.z6)("system",nn),...(0,e.z6)("git",en),...(0,e.z6)("ssh-keygen",tn),...(0,e.z6)("state",()=>sn(o)),...o?q(o):[],...b(o,g,_.length>0)]}function b(o,_,g){const v=_.map(m=>({host:m,checks:(0,e.z6)(m.name,()=>m.installer(m).check(o))})),M=!g&&v.some(({checks:m})=>m.length>0);return v.flatMap(({host:m,checks:B})=>{const N=o&&m.skipsHooksSilently?(0,e.z6)(m.name,()=>_n(o,m)):[];if(B.length>0)return[...B,...N];if(M&&!(0,R.Wo)(m))return[];const U=[`Run \`taskfence install ${m.name}\``,m.installer(m).alternative??[]].flat();return(0,e.z6)(m.name,()=>(M?e.$e:e.CC)(`${m.title} has no Taskfence hooks.`,`${U.join(", ")}.`))})}function q(o){if(!(0,s.AN)(o)){const _="This project has no .taskfence folder, so its commits carry no evidence.";return(0,e.z6)("project",()=>(0,e.$e)(_,"Run `taskfence init`."))}return[...(0,e.z6)("config",()=>on(o)),...(0,e.z6)("signers",()=>rn(o)),...(0,e.z6)("evidence",()=>cn(o)),...(0,e.z6)("git hook",()=>an(o)),...(0,e.z6)("workflow",()=>un(o))]}function nn(){return process.platform==="win32"?(0,e.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,e.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function en(){const[o="",_,g]=/(\d+)\.(\d+)\S*/.exec((0,O.$YJ)(".",["version"]).toString())??[];return Number(_)>2||Number(_)===2&&Number(g)>=38?(0,e.ok)(`Version ${o}.`):(0,e.CC)(`Version ${o} is too old.`,"Install git 2.38 or newer.")}function tn(){return(0,S.jC)("",""),(0,e.ok)("It is installed, and knows signatures.")}function sn(o){if(!(0,h.existsSync)((0,s.yp)()))return(0,e.ok)(`${(0,s.yp)()} will be made at the first approval.`);(0,s.We)();const _=o&&(0,I.$4)(o);return!o||!_?(0,e.ok)(`${(0,s.yp)()} is private.`):((0,I.SC)(o,_),(0,e.ok)(`${(0,s.yp)()} is private, and the chain of task ${_.id} is whole.`))}function on(o){return(0,I.Z9)(o),(0,e.ok)((0,h.existsSync)((0,K.join)(o.root,O.g2v))?`${O.g2v} is valid.`:"The defaults apply.")}function rn(o){const{root:_}=o,g=(0,K.join)(_,O.V7T),v=(0,h.existsSync)(g)?(0,k.hT)((0,h.readFileSync)(g),O.V7T):void 0,M=(0,w.eR)(_),m=(0,z.hp)(_,M)??(0,z.Rq)(_,"HEAD",M).base(),B=m===void 0?v:(0,k.T4)(_,m,"On the base branch").signers;if(!B&&!v)return[];const N=B??[],U=(0,G.Xh)(o);if((0,k.GW)(N,U))return[(0,e.ok)(`${O.V7T} lists your key.`)];const V="so CI will not trust your approvals";if(v&&(0,k.GW)(v,U))return[(0,e.$e)(`The base's ${O.V7T} lacks your line, ${V}.`,"Merge that change first, in a pull request of its own.")];const[F]=(0,k.be)(B??v??[],(0,S.kc)(U)),hn=F?`${O.V7T}:${F.number}: this line has your key, but its name or options rule out a Taskfence signature now`:`${O.V7T} does not list your key`;return[(0,e.$e)(`${hn}, ${V}.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function cn({root:o}){return(0,I.rO)(o,[`${O.uf1}/`]).size===0?[]:[(0,e.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${O.uf1}/\` shows.`)]}function an(o){const _=(0,D._c)(o);if(_===void 0)return(0,e.ok)("Commits pick up the evidence.");const[g]=(0,D.zz)(o,{mayEditCommitted:!0}).warnings;return(0,e.CC)(_,g??"Run `taskfence install git`.")}function un({root:o}){const _=(0,K.join)(o,(0,K.dirname)(P.XC)),v=[...((0,h.existsSync)(_)?(0,h.readdirSync)(_):[]).map(M=>(0,K.join)(_,M)),(0,K.join)(o,".gitlab-ci.yml")].filter(M=>M!==(0,K.join)(o,P.sg)&&(0,O._Nz)(M)?.isFile()).map(M=>(0,h.readFileSync)(M,"utf8"));return v.some(M=>M.includes(E.Kx))?(0,e.$e)(E.dS,E.be):v.some(M=>/taskfence/i.test(M))?(0,e.ok)("A workflow names Taskfence."):(0,e.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function _n(o,{name:_,title:g}){const v=(0,f.F)(o,_);return v?(0,e.ok)(`The hook last fired in this project at ${v.toISOString().replace(/\.\d+/,"")}.`):(0,e.$e)("The hook has never fired in this project.",`Give ${g} a prompt here, then run this again. If nothing changes, it is skipping the hook.`)}function fn(o,_){const g=(0,h.existsSync)(_.root)?(0,s.t1)(_.root):(0,s.U8)(_.root),v=X(g,o),M=v.every(({status:B})=>B!=="problem"),m=v.flatMap(({name:B,status:N,message:U,remedy:V})=>{const F=`${N.padEnd(9)}${B.padEnd(12)}`;return[F+U,...V===void 0?[]:[" ".repeat(F.length)+V]]});(0,p.ZF)(_,{ok:M,checks:v},m),M||(process.exitCode=p.dc.failedCheck)}})};
