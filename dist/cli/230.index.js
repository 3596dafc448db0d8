"use strict";exports.id=230,exports.ids=[230],exports.modules={5402:(function(S,L,n){n.d(L,{DV:function(){return a},Kx:function(){return C},be:function(){return M},dS:function(){return A},xg:function(){return R}});var h=n(4110),E=n(8460),T=n(9261),e=`name: Taskfence accept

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
`,C="OWNER/taskfence@v0",A=`${h.XC} names the placeholder ${C}, and cannot run until it is replaced.`,M="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",O=D=>`name: Taskfence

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
      - uses: ${D}
`;function R(D,o){if(o!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(o))throw new T.z7("usage",`"${o}" does not name an Action.`,"Give it as owner/repo@ref.");const k=(0,E.g7)(D,h.XC),y=(0,E.yR)(k),r=(y??O(C)).replaceAll(C,o??C);if(o!==void 0&&!r.includes(o))return{...E.eo,warnings:[`${h.XC} names another Action, and was left as it is.`]};const{changes:l}=(0,E.dV)(k,r,y===void 0?"audit each pull request":`use ${o}`);return{changes:l,warnings:r.includes(C)?[`${A} ${M}`]:[]}}function a(D){const o=(0,E.g7)(D,h.sg);return(0,E.dV)(o,(0,E.yR)(o)??e,"re-run the check when someone accepts its findings")}}),2533:(function(S,L,n){n.d(L,{Su:function(){return J},_c:function(){return Q},y9:function(){return l},zz:function(){return j}});var h=n(5343),E=n(2463),T=n(9862),e=n(4301),C=n(8460),A=n(5329),M=n(5576),O=n(8172),R=n(9261),a=n(3024),D=n.n(a),o=n(6760),k=n.n(o),y=["pre-commit","post-commit","post-rewrite"],r="Commits will not pick up the evidence";function l(i){try{if(!(0,M.AN)(i))return;const{changes:u,warnings:t}=j(i,{mayEditCommitted:!1});for(const c of u)c.apply();return t[0]}catch(u){return`${r}: ${(0,R.WE)(u)}`}}function j(i,{mayEditCommitted:u}){const t=Z(i);if(!t)return C.eo;const c=[],f=[],B=(0,h.lC)(process.execPath,(0,E.YM)());if(!(((0,O.OkP)()||i.isSandboxed)&&(0,a.existsSync)(t.launcher))&&N(t.launcher)!==Buffer.from(B).toString("latin1")){const $=()=>F(t.launcher,Buffer.from(B));c.push({file:t.launcher,does:"tell the git hooks where Taskfence is",apply:$})}t.missingIgnore&&c.push(...(0,C.dV)(t.missingIgnore,"*","ignore the folder, as husky does").changes);for(const $ of t.hooks.filter(g=>!(0,T.Yg)(g.file))){const g=x($,u);typeof g!="string"?c.push(g):$.event==="pre-commit"&&f.push(`${r}: ${g}`)}return{changes:c,warnings:f}}function J(i){const u=Z(i);if(!u)return C.eo;const t=u.hooks.filter(({place:c})=>c!=="shared").flatMap(w);if((0,a.existsSync)(u.launcher)){const c=()=>(0,a.rmSync)(u.launcher);t.push({file:u.launcher,does:"remove it",apply:c})}return{changes:t,warnings:[]}}function Q(i){const u=Z(i),t=u?.hooks.find(({event:f})=>f==="pre-commit");if(!u||!t)return"This is not a git repository.";if(!(0,T.Yg)(t.file))return`${t.file} does not run Taskfence.`;const c=(0,h.cj)((0,a.existsSync)(u.launcher)?(0,a.readFileSync)(u.launcher,"utf8"):"");return c!==void 0&&(0,a.existsSync)(c)?void 0:"The git hook does not know where Taskfence is."}function Z({root:i}){const u=(0,T.Wk)(i);if(!u)return;const t=(0,M.Ye)(u.hooks),c=(0,M.nx)((0,M.Ye)(u.common),t)!==void 0,f=(0,M.nx)(i,t)?.endsWith(".husky/_")===!0&&!(0,a.existsSync)(t),B=$=>{if(c)return"private";if(f)return"ignored";const g=(0,M.nx)(i,$);return g===void 0?"shared":(0,e.rO)(i,[g]).size>0?"ignored":"committed"},P=y.map($=>({event:$,file:(0,o.join)(t,$),place:B((0,o.join)(t,$))}));return{launcher:(0,o.join)(u.common,T.Vg),hooks:P,missingIgnore:f?(0,o.join)(t,".gitignore"):void 0}}var G=({file:i,event:u})=>(0,o.join)((0,o.dirname)(i),"..",h.Ui,u);function x(i,u){const{event:t,file:c,place:f}=i,B=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,h.LU)(t)}`;if(f==="shared")return`${c} may serve other repositories, so Taskfence leaves it alone. ${B}`;if(f==="committed"&&!u)return`the repository's own ${t} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const P=X=>F(c,Buffer.from((0,h.su)(t,X),"latin1")),$=(0,O._Nz)(c);if(!$)return{file:c,does:"create the git hook",apply:()=>P()};const g=$.isFile()?N(c):void 0;if(g!==void 0&&(0,h.En)(g))return{file:c,does:"make the git hook executable",apply:()=>(0,a.chmodSync)(c,493)};if(g!==void 0&&(0,T.TV)(c)&&(0,h.EI)(g))return{file:c,does:"run Taskfence after this git hook",apply:()=>P(g)};if(f!=="private")return`${c} is not an executable shell script that Taskfence can add to. ${B}`;const K=()=>{Y(i),P((0,h.VK)(t))};return{file:c,does:`keep this git hook in ${h.Ui}, and run Taskfence after it`,apply:K}}function Y(i){const[u,t]=[(0,o.dirname)(i.file),G(i)];(0,a.mkdirSync)((0,o.dirname)(t),{recursive:!0}),(0,O._Nz)(t)&&(0,a.renameSync)(t,`${t}.${Date.now()}`),(0,a.renameSync)(i.file,t);for(const c of(0,a.readdirSync)(u).filter(f=>!f.endsWith(".sample")&&!y.some(B=>B===f))){const f=(0,o.join)((0,o.dirname)(t),c);(0,O._Nz)(f)||(0,a.symlinkSync)((0,o.join)("..",(0,o.basename)(u),c),f)}}function w(i){const{event:u,file:t}=i,c=(0,O._Nz)(t)?.isFile()?N(t):void 0;if(c===void 0)return[];const f=(0,h.E5)(c);return f===c?[]:f===void 0?[{file:t,does:"remove it",apply:()=>(0,a.rmSync)(t)}]:f===(0,h.VK)(u)&&(0,O._Nz)(G(i))?[{file:t,does:"put the earlier hook back",apply:()=>(0,a.renameSync)(G(i),t)}]:[{file:t,does:"take Taskfence out",apply:()=>(0,a.writeFileSync)(t,f,"latin1")}]}function N(i){return(0,O._Nz)((0,M.Ye)(i))?.isFile()?(0,a.readFileSync)(i,"latin1"):void 0}function F(i,u){(0,a.mkdirSync)((0,o.dirname)(i),{recursive:!0}),(0,A.fR)(i,u,(0,o.dirname)(i)),(0,a.chmodSync)(i,493)}}),4859:(function(S,L,n){n.d(L,{F:function(){return O},b:function(){return M}});var h=n(5576),E=n(3024),T=n.n(E),e=n(6760),C=n.n(e),A=({store:R},a)=>(0,e.join)(R,`fired-${a}`);function M(R,a){try{(0,E.existsSync)(R.store)||(0,h.hG)(R),(0,E.writeFileSync)(A(R,a),"",{mode:384})}catch{}}function O(R,a){return(0,E.statSync)(A(R,a),{throwIfNoEntry:!1})?.mtime}}),5343:(function(S,L,n){n.d(L,{E5:function(){return D},EI:function(){return R},En:function(){return O},LU:function(){return A},Ui:function(){return T},VK:function(){return o},cj:function(){return y},lC:function(){return k},su:function(){return a}});var h=n(9862),E=n(9261),T="hooks.before-taskfence",e=`#!/bin/sh
`,C=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function A(r){const l=r==="post-rewrite"?'[ "$1" != rebase ] || ':"";return`t="$(git rev-parse --git-common-dir)/${h.Vg}"; ${l}[ ! -f "$t" ] || sh "$t" ${r} || true`}function M(r){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${A(r)}
  exit 0
fi
# taskfence: end
`}var O=r=>r.includes(`/${h.Vg}"`);function R(r){return r.includes("\0")?!1:!r.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(r)}function a(r,l=e){const j=l.startsWith("#!")?l.indexOf(`
`)+1:0;return l.slice(0,j)+M(r)+l.slice(j)}function D(r){const l=r.replace(C,"");return l===e?void 0:l}function o(r){return`${e}kept="$(dirname "$0")/../${T}/${r}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function k(r,l){return`${e}# Written by Taskfence, and written again at each approval.
node=${(0,E.r7)(r)}
bundle=${(0,E.r7)(l)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function y(r){const l=/^bundle=(.+)$/m.exec(r)?.[1];return l?.startsWith("'")?l.slice(1,-1).replaceAll("'\\''","'"):l}}),5774:(function(S,L,n){n.d(L,{$E:function(){return R},Wo:function(){return a},tj:function(){return O}});var h=n(1565),E=n(2463),T=n(4301),e=n(685),C=n(9261),A=n(6760),M=n.n(A);function O(o){const k=[...e.Wq,"all"],y=o.find(r=>!k.includes(r));if(y!==void 0)throw new C.z7("unsupported-host",`The host "${y}" is not supported by this release.`,`Name one of: ${k.join(", ")}.`);return o.length===0?h.kZ.filter((r,l)=>l===0||a(r)):h.kZ.filter(({name:r})=>o.includes("all")||o.includes(r))}var R=o=>O(o).map(k=>k.installer(k)),a=({name:o,userFolder:k})=>D(k())||(0,E.jY)(o,void 0);function D(o){return(0,T.s9)(o).some(k=>!k.isDirectory()||D((0,A.join)(o,k.name)))}}),2230:(function(S,L,n){n.r(L),n.d(L,{doctorCommand:function(){return hn}});var h=n(4859),E=n(5402),T=n(5774),e=n(1565),C=n(6838),A=n(8179),M=n(2533),O=n(4110),R=n(780),a=n(9021),D=n(2858),o=n(7569),k=n(6803),y=n(6640),r=n(4835),l=n(9159),j=n(8888),J=n(5343),Q=n(2463),Z=n(5690),G=n(9862),x=n(4301),Y=n(9399),w=n(4233),N=n(3604),F=n(2477),i=n(5678),u=n(6109),t=n(8460),c=n(5329),f=n(5576),B=n(7304),P=n(8172),$=n(2684),g=n(9261),K=n(3024),X=n.n(K),U=n(6760),ln=n.n(U);function b(s,_){const W=(0,T.tj)(_);return[...(0,e.z6)("system",en),...(0,e.z6)("git",tn),...(0,e.z6)("ssh-keygen",sn),...(0,e.z6)("state",()=>on(s)),...s?nn(s):[],...q(s,W,_.length>0)]}function q(s,_,W){const m=_.map(d=>({host:d,checks:(0,e.z6)(d.name,()=>d.installer(d).check(s))})),v=!W&&m.some(({checks:d})=>d.length>0);return m.flatMap(({host:d,checks:p})=>{const H=s&&d.skipsHooksSilently?(0,e.z6)(d.name,()=>fn(s,d)):[];if(p.length>0)return[...p,...H];if(v&&!(0,T.Wo)(d))return[];const I=[`Run \`taskfence install ${d.name}\``,d.installer(d).alternative??[]].flat();return(0,e.z6)(d.name,()=>(v?e.$e:e.CC)(`${d.title} has no Taskfence hooks.`,`${I.join(", ")}.`))})}function nn(s){if(!(0,f.AN)(s)){const _="This project has no .taskfence folder, so its commits carry no evidence.";return(0,e.z6)("project",()=>(0,e.$e)(_,"Run `taskfence init`."))}return[...(0,e.z6)("config",()=>rn(s)),...(0,e.z6)("signers",()=>cn(s)),...(0,e.z6)("evidence",()=>an(s)),...(0,e.z6)("git hook",()=>un(s)),...(0,e.z6)("workflow",()=>_n(s))]}function en(){return process.platform==="win32"?(0,e.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,e.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function tn(){const[s="",_,W]=/(\d+)\.(\d+)\S*/.exec((0,P.$YJ)(".",["version"]).toString())??[];return Number(_)>2||Number(_)===2&&Number(W)>=38?(0,e.ok)(`Version ${s}.`):(0,e.CC)(`Version ${s} is too old.`,"Install git 2.38 or newer.")}function sn(){return(0,F.jC)("",""),(0,e.ok)("It is installed, and knows signatures.")}function on(s){if(!(0,K.existsSync)((0,f.yp)()))return(0,e.ok)(`${(0,f.yp)()} will be made at the first approval.`);(0,f.We)();const _=s&&(0,x.$4)(s);return!s||!_?(0,e.ok)(`${(0,f.yp)()} is private.`):((0,r.SC)(s,_),(0,e.ok)(`${(0,f.yp)()} is private, and the chain of task ${_.id} is whole.`))}function rn(s){return(0,x.Z9)(s),(0,e.ok)((0,K.existsSync)((0,U.join)(s.root,P.g2v))?`${P.g2v} is valid.`:"The defaults apply.")}function cn(s){const{root:_}=s,W=(0,U.join)(_,P.V7T),m=(0,K.existsSync)(W)?(0,D.hT)((0,K.readFileSync)(W),P.V7T):void 0,v=(0,N.eR)(_),d=(0,w.hp)(_,v)??(0,w.Rq)(_,"HEAD",v).base(),p=d===void 0?m:(0,D.T4)(_,d,"On the base branch").signers;if(!p&&!m)return[];const H=p??[],I=(0,Y.Xh)(s);if((0,D.GW)(H,I))return[(0,e.ok)(`${P.V7T} lists your key.`)];const V="so CI will not trust your approvals";if(m&&(0,D.GW)(m,I))return[(0,e.$e)(`The base's ${P.V7T} lacks your line, ${V}.`,"Merge that change first, in a pull request of its own.")];const[z]=(0,D.be)(p??m??[],(0,F.kc)(I)),En=z?`${P.V7T}:${z.number}: this line has your key, but its name or options rule out a Taskfence signature now`:`${P.V7T} does not list your key`;return[(0,e.$e)(`${En}, ${V}.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function an({root:s}){return(0,x.rO)(s,[`${P.uf1}/`]).size===0?[]:[(0,e.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${P.uf1}/\` shows.`)]}function un(s){const _=(0,M._c)(s);if(_===void 0)return(0,e.ok)("Commits pick up the evidence.");const[W]=(0,M.zz)(s,{mayEditCommitted:!0}).warnings;return(0,e.CC)(_,W??"Run `taskfence install git`.")}function _n({root:s}){const _=(0,U.join)(s,(0,U.dirname)(O.XC)),m=[...((0,K.existsSync)(_)?(0,K.readdirSync)(_):[]).map(v=>(0,U.join)(_,v)),(0,U.join)(s,".gitlab-ci.yml")].filter(v=>v!==(0,U.join)(s,O.sg)&&(0,P._Nz)(v)?.isFile()).map(v=>(0,K.readFileSync)(v,"utf8"));return m.some(v=>v.includes(E.Kx))?(0,e.$e)(E.dS,E.be):m.some(v=>/taskfence/i.test(v))?(0,e.ok)("A workflow names Taskfence."):(0,e.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function fn(s,{name:_,title:W}){const m=(0,h.F)(s,_);return m?(0,e.ok)(`The hook last fired in this project at ${m.toISOString().replace(/\.\d+/,"")}.`):(0,e.$e)("The hook has never fired in this project.",`Give ${W} a prompt here, then run this again. If nothing changes, it is skipping the hook.`)}function hn(s,_){const W=(0,K.existsSync)(_.root)?(0,f.t1)(_.root):(0,f.U8)(_.root),m=b(W,s),v=m.every(({status:p})=>p!=="problem"),d=m.flatMap(({name:p,status:H,message:I,remedy:V})=>{const z=`${H.padEnd(9)}${p.padEnd(12)}`;return[z+I,...V===void 0?[]:[" ".repeat(z.length)+V]]});(0,$.ZF)(_,{ok:v,checks:m},d),v||(process.exitCode=$.dc.failedCheck)}})};
