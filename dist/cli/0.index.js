"use strict";exports.id=0,exports.ids=[0],exports.modules={7363:(function(F,$,n){n.d($,{GW:function(){return l},Zg:function(){return M},be:function(){return g},hT:function(){return P}});var a=n(4948),u=n(9261),T=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,O=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function P(c,f){return(0,u.g7)(c,f).split(`
`).flatMap((m,s)=>{const _=m.trim();if(_===""||_.startsWith("#"))return[];const A=x=>(0,u.Xu)("invalid-signers",{file:f,line:s+1},x,"Replace the line with what `taskfence key` prints."),p=_.match(/(?:"[^"]*"|[^ \t"])+/g)??[],k=p.findIndex((x,S)=>T.test(x)&&p[S+1]?.startsWith("AAAA"));if(k===0)throw A("the line starts with the key, but needs a name or email before it.");if(k===-1||k>2)throw A("the line is not a name, options, key type and key, between spaces.");const C=p[k+1]??"";if(!t(C))throw A("the key is damaged or cut short.");const I=k===2?p[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],N=I.find(x=>!O.test(x));if(N!==void 0)throw A(`OpenSSH has no option ${N}.`);const j=I.some(x=>x.toLowerCase()==="cert-authority");return[{line:_,number:s+1,type:p[k]??"",key:C,isAuthority:j}]})}function t(c){const f=Buffer.from(c,"base64");let m=0;for(;m+4<=f.length;)m+=4+f.readUInt32BE(m);return m===f.length&&f.toString("base64")===c}function M(c){const f=new Map,m=({key:s,message:_,signature:A})=>{for(const p of c){const k=p.isAuthority||p.key===s?(0,a.i8)(p.line,_,A):void 0;if(k!==void 0)return k}};return s=>(f.has(s.key)||f.set(s.key,m(s)),f.get(s.key))}var y="Would CI trust this key?",o=5e3,g=(c,f)=>c.filter(({key:m})=>f.endsWith(` ${m}`));function l(c,f){const m=(0,a.kc)(f),s=(C,I)=>M(C)({message:y,signature:I,key:(0,a.i$)(I)??""})!==void 0;if(/^\S+-cert-/.test(m))return s(c,(0,a.Du)(f,y,o));const _=(0,a.Yy)(),[A="",p=""]=_.publicKey.split(" "),k=g(c,m).map(C=>{const I=C.line.lastIndexOf(C.type,C.line.indexOf(C.key));return{...C,type:A,key:p,line:C.line.slice(0,I)+_.publicKey}});return s(k,(0,a.KY)(_,y))}}),5622:(function(F,$,n){n.d($,{Su:function(){return A},_c:function(){return p},y9:function(){return s},zz:function(){return _}});var a=n(2915),u=n(7567),T=n(2963),O=n(1101),P=n(375),t=n(5665),M=n(4307),y=n(9261),o=n(3024),g=n.n(o),l=n(6760),c=n.n(l),f=["pre-commit","post-commit"],m="Commits will not pick up the evidence";function s(i){try{if(!(0,t.AN)(i))return;const{changes:d,warnings:e}=_(i,{mayEditCommitted:!1});for(const h of d)h.apply();return e[0]}catch(d){return`${m}: ${(0,y.WE)(d)}`}}function _(i,{mayEditCommitted:d}){const e=k(i);if(!e)return O.eo;const h=[],v=[],H=(0,a.lC)(process.execPath,(0,u.YM)());if(!(((0,M.OkP)()||i.isSandboxed)&&(0,o.existsSync)(e.launcher))&&Z(e.launcher)!==Buffer.from(H).toString("latin1")){const U=()=>K(e.launcher,Buffer.from(H));h.push({file:e.launcher,does:"tell the git hooks where Taskfence is",apply:U})}e.missingIgnore&&h.push(...(0,O.dV)(e.missingIgnore,"*","ignore the folder, as husky does").changes);for(const U of e.hooks.filter(L=>!C(L))){const L=j(U,d);typeof L!="string"?h.push(L):U.event==="pre-commit"&&v.push(`${m}: ${L}`)}return{changes:h,warnings:v}}function A(i){const d=k(i);if(!d)return O.eo;const e=d.hooks.filter(({place:h})=>h!=="shared").flatMap(S);if((0,o.existsSync)(d.launcher)){const h=()=>(0,o.rmSync)(d.launcher);e.push({file:d.launcher,does:"remove it",apply:h})}return{changes:e,warnings:[]}}function p(i){const d=k(i),e=d?.hooks.find(({event:v})=>v==="pre-commit");if(!d||!e)return"This is not a git repository.";if(!C(e))return`${e.file} does not run Taskfence.`;const h=(0,a.cj)((0,o.existsSync)(d.launcher)?(0,o.readFileSync)(d.launcher,"utf8"):"");return h!==void 0&&(0,o.existsSync)(h)?void 0:"The git hook does not know where Taskfence is."}function k({root:i}){const d=(0,u.Wk)(i);if(!d)return;const e=(0,t.Ye)(d.hooks),h=(0,t.nx)((0,t.Ye)(d.common),e)!==void 0,v=(0,t.nx)(i,e)?.endsWith(".husky/_")===!0&&!(0,o.existsSync)(e),H=U=>{if(h)return"private";if(v)return"ignored";const L=(0,t.nx)(i,U);return L===void 0?"shared":(0,T.rO)(i,[L]).size>0?"ignored":"committed"},z=f.map(U=>({event:U,file:(0,l.join)(e,U),place:H((0,l.join)(e,U))}));return{launcher:(0,l.join)(d.common,a.Vg),hooks:z,missingIgnore:v?(0,l.join)(e,".gitignore"):void 0}}var C=({file:i})=>(0,a.En)(Z(i)??"")&&I(i),I=i=>(((0,M._Nz)((0,t.Ye)(i))?.mode??0n)&0o100n)!==0n,N=({file:i,event:d})=>(0,l.join)((0,l.dirname)(i),"..",a.Ui,d);function j(i,d){const{event:e,file:h,place:v}=i,H=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,a.LU)(e)}`;if(v==="shared")return`${h} may serve other repositories, so Taskfence leaves it alone. ${H}`;if(v==="committed"&&!d)return`the repository's own ${e} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const z=G=>K(h,Buffer.from((0,a.su)(e,G),"latin1")),U=(0,M._Nz)(h);if(!U)return{file:h,does:"create the git hook",apply:()=>z()};const L=U.isFile()?Z(h):void 0;if(L!==void 0&&(0,a.En)(L))return{file:h,does:"make the git hook executable",apply:()=>(0,o.chmodSync)(h,493)};if(L!==void 0&&I(h)&&(0,a.EI)(L))return{file:h,does:"run Taskfence after this git hook",apply:()=>z(L)};if(v!=="private")return`${h} is not an executable shell script that Taskfence can add to. ${H}`;const Y=()=>{x(i),z((0,a.VK)(e))};return{file:h,does:`keep this git hook in ${a.Ui}, and run Taskfence after it`,apply:Y}}function x(i){const[d,e]=[(0,l.dirname)(i.file),N(i)];(0,o.mkdirSync)((0,l.dirname)(e),{recursive:!0}),(0,M._Nz)(e)&&(0,o.renameSync)(e,`${e}.${Date.now()}`),(0,o.renameSync)(i.file,e);for(const h of(0,o.readdirSync)(d).filter(v=>!/\.sample$|^(pre|post)-commit$/.test(v))){const v=(0,l.join)((0,l.dirname)(e),h);(0,M._Nz)(v)||(0,o.symlinkSync)((0,l.join)("..",(0,l.basename)(d),h),v)}}function S(i){const{event:d,file:e}=i,h=(0,M._Nz)(e)?.isFile()?Z(e):void 0;if(h===void 0)return[];const v=(0,a.E5)(h);return v===h?[]:v===void 0?[{file:e,does:"remove it",apply:()=>(0,o.rmSync)(e)}]:v===(0,a.VK)(d)&&(0,M._Nz)(N(i))?[{file:e,does:"put the earlier hook back",apply:()=>(0,o.renameSync)(N(i),e)}]:[{file:e,does:"take Taskfence out",apply:()=>(0,o.writeFileSync)(e,v,"latin1")}]}function Z(i){return(0,M._Nz)((0,t.Ye)(i))?.isFile()?(0,o.readFileSync)(i,"latin1"):void 0}function K(i,d){(0,o.mkdirSync)((0,l.dirname)(i),{recursive:!0}),(0,P.fR)(i,d,(0,l.dirname)(i)),(0,o.chmodSync)(i,493)}}),2915:(function(F,$,n){n.d($,{E5:function(){return l},EI:function(){return o},En:function(){return y},LU:function(){return t},Ui:function(){return T},VK:function(){return c},Vg:function(){return u},cj:function(){return m},lC:function(){return f},su:function(){return g}});var a=n(9261),u="taskfence/hook",T="hooks.before-taskfence",O=`#!/bin/sh
`,P=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function t(s){return`t="$(git rev-parse --git-common-dir)/${u}"; [ ! -f "$t" ] || sh "$t" ${s} || true`}function M(s){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${t(s)}
  exit 0
fi
# taskfence: end
`}var y=s=>s.includes(`/${u}"`);function o(s){return s.includes("\0")?!1:!s.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(s)}function g(s,_=O){const A=_.startsWith("#!")?_.indexOf(`
`)+1:0;return _.slice(0,A)+M(s)+_.slice(A)}function l(s){const _=s.replace(P,"");return _===O?void 0:_}function c(s){return`${O}kept="$(dirname "$0")/../${T}/${s}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function f(s,_){return`${O}# Written by Taskfence, and written again at each approval.
node=${(0,a.r7)(s)}
bundle=${(0,a.r7)(_)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function m(s){const _=/^bundle=(.+)$/m.exec(s)?.[1];return _?.startsWith("'")?_.slice(1,-1).replaceAll("'\\''","'"):_}}),6102:(function(F,$,n){n.d($,{DV:function(){return g},Kx:function(){return P},be:function(){return M},dS:function(){return t},xg:function(){return o}});var a=n(503),u=n(1101),T=n(9261),O=`name: Taskfence accept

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
`,P="OWNER/taskfence@v0",t=`${a.XC} names the placeholder ${P}, and cannot run until it is replaced.`,M="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",y=l=>`name: Taskfence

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
      - uses: ${l}
`;function o(l,c){if(c!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(c))throw new T.z7("usage",`"${c}" does not name an Action.`,"Give it as owner/repo@ref.");const f=(0,u.g7)(l,a.XC),m=(0,u.yR)(f),s=(m??y(P)).replaceAll(P,c??P);if(c!==void 0&&!s.includes(c))return{...u.eo,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{changes:_}=(0,u.dV)(f,s,m===void 0?"audit each pull request":`use ${c}`);return{changes:_,warnings:s.includes(P)?[`${t} ${M}`]:[]}}function g(l){const c=(0,u.g7)(l,a.sg);return(0,u.dV)(c,(0,u.yR)(c)??O,"re-run the check when someone accepts its findings")}}),4333:(function(F,$,n){n.d($,{T:function(){return M}});var a=n(7363),u=n(8119),T=n(4948),O=n(4307),P=n(9261),t=1024**2;function M(y,o,g){const l=(0,u.nT)(y,o,[O.g2v,O.V7T]),c=[...l.values()].map(u.hx),f=(0,u.Iv)(y,c),m=c.filter(k=>(f.get(k)??1/0)<=t),s=(0,u.b4)(y,m);function _(k,C){const I=l.get(k);if(I===void 0)return;const N=(0,u.Ze)(I)?s.get((0,u.hx)(I)):void 0;try{if(N)return C(N,k);throw new P.z7("invalid-policy",`${k} is a link, or is over 1 MiB.`,"Make it a small, plain file.")}catch(j){throw j instanceof P.z7?new P.z7(j.code,`${g}, ${j.message}`,j.remedy,j):j}}const A=_(O.g2v,u.o4),p=_(O.V7T,a.hT);return{config:A??T.PV,signers:p,isSetUp:A!==void 0||p!==void 0}}}),5565:(function(F,$,n){n.d($,{F:function(){return y},b:function(){return M}});var a=n(5665),u=n(3024),T=n.n(u),O=n(6760),P=n.n(O),t=({store:o},g)=>(0,O.join)(o,`fired-${g}`);function M(o,g){try{(0,u.existsSync)(o.store)||(0,a.hG)(o),(0,u.writeFileSync)(t(o,g),"",{mode:384})}catch{}}function y(o,g){return(0,u.statSync)(t(o,g),{throwIfNoEntry:!1})?.mtime}}),503:(function(F,$,n){n.d($,{VE:function(){return O},XC:function(){return P},Y$:function(){return y},_Q:function(){return M},sg:function(){return t}});var a=n(8119),u=n(4307),T=n(685),O=o=>o===u.g2v||o===u.V7T,P=".github/workflows/taskfence.yml",t=".github/workflows/taskfence-accept.yml",M=(0,a.pu)([u.g2v,u.V7T,...T.HX,...T.g3,".github/workflows/**",".gitlab-ci.yml"]);function y(o){return O(o)||[...T.HX,P,t].includes(o)}}),6664:(function(F,$,n){n.d($,{$E:function(){return o},Wo:function(){return g},tj:function(){return y}});var a=n(1547),u=n(7567),T=n(2963),O=n(685),P=n(9261),t=n(6760),M=n.n(t);function y(c){const f=[...O.Wq,"all"],m=c.find(s=>!f.includes(s));if(m!==void 0)throw new P.z7("unsupported-host",`The host "${m}" is not supported by this release.`,`Name one of: ${f.join(", ")}.`);return c.length===0?a.kZ.filter((s,_)=>_===0||g(s)):a.kZ.filter(({name:s})=>c.includes("all")||c.includes(s))}var o=c=>y(c).map(f=>f.installer(f)),g=({name:c,userFolder:f})=>l(f())||(0,u.jY)(c,void 0);function l(c){return(0,T.s9)(c).some(f=>!f.isDirectory()||l((0,t.join)(c,f.name)))}}),7e3:(function(F,$,n){n.r($),n.d($,{doctorCommand:function(){return cn}});var a=n(5565),u=n(4333),T=n(6102),O=n(503),P=n(6664),t=n(1547),M=n(7112),y=n(4968),o=n(1877),g=n(5622),l=n(7363),c=n(5838),f=n(2915),m=n(7567),s=n(5690),_=n(2963),A=n(87),p=n(9924),k=n(8119),C=n(4948),I=n(5678),N=n(6109),j=n(1101),x=n(375),S=n(5665),Z=n(7304),K=n(4307),i=n(2684),d=n(9261),e=n(3024),h=n.n(e),v=n(6760),H=n.n(v);function z(r,E){const B=(0,P.tj)(E);return[...(0,t.z6)("system",Y),...(0,t.z6)("git",G),...(0,t.z6)("ssh-keygen",Q),...(0,t.z6)("state",()=>q(r)),...r?L(r):[],...U(r,B,E.length>0)]}function U(r,E,B){const W=E.map(D=>({host:D,checks:(0,t.z6)(D.name,()=>D.installer(D).check(r))})),R=!B&&W.some(({checks:D})=>D.length>0);return W.flatMap(({host:D,checks:w})=>{const V=r&&D.skipsHooksSilently?(0,t.z6)(D.name,()=>rn(r,D)):[];if(w.length>0)return[...w,...V];if(R&&!(0,P.Wo)(D))return[];const X=[`Run \`taskfence install ${D.name}\``,D.installer(D).alternative??[]].flat();return(0,t.z6)(D.name,()=>(R?t.$e:t.CC)(`${D.title} has no Taskfence hooks.`,`${X.join(", ")}.`))})}function L(r){if(!(0,S.AN)(r)){const E="This project has no .taskfence folder, so its commits carry no evidence.";return(0,t.z6)("project",()=>(0,t.$e)(E,"Run `taskfence init`."))}return[...(0,t.z6)("config",()=>nn(r)),...(0,t.z6)("signers",()=>tn(r)),...(0,t.z6)("evidence",()=>en(r)),...(0,t.z6)("git hook",()=>sn(r)),...(0,t.z6)("workflow",()=>on(r))]}function Y(){return process.platform==="win32"?(0,t.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,t.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function G(){const[r="",E,B]=/(\d+)\.(\d+)\S*/.exec((0,K.$YJ)(".",["version"]).toString())??[];return Number(E)>2||Number(E)===2&&Number(B)>=38?(0,t.ok)(`Version ${r}.`):(0,t.CC)(`Version ${r} is too old.`,"Install git 2.38 or newer.")}function Q(){return(0,C.jC)("",""),(0,t.ok)("It is installed, and knows signatures.")}function q(r){if(!(0,e.existsSync)((0,S.yp)()))return(0,t.ok)(`${(0,S.yp)()} will be made at the first approval.`);(0,S.We)();const E=r&&(0,_.$4)(r);return!r||!E?(0,t.ok)(`${(0,S.yp)()} is private.`):((0,_.xy)(r,E),(0,t.ok)(`${(0,S.yp)()} is private, and the chain of task ${E.id} is whole.`))}function nn(r){return(0,_.Z9)(r),(0,t.ok)((0,e.existsSync)((0,v.join)(r.root,K.g2v))?`${K.g2v} is valid.`:"The defaults apply.")}function tn(r){const{root:E}=r,B=(0,v.join)(E,K.V7T),W=(0,e.existsSync)(B)?(0,l.hT)((0,e.readFileSync)(B),K.V7T):void 0,R=(0,p.Rq)(E,"HEAD",(0,k.eR)(E)).base(),D=(R===void 0?void 0:(0,u.T)(E,R,"On the base branch").signers)??W;if(!D)return[];const w=(0,A.Xh)(r);if((0,l.GW)(D,w))return[(0,t.ok)(`${K.V7T} lists your key.`)];const V="so CI will not trust your approvals";if(W&&(0,l.GW)(W,w))return[(0,t.$e)(`The base's ${K.V7T} lacks your line, ${V}.`,"Merge that change first, in a pull request of its own.")];const[X]=(0,l.be)(D,(0,C.kc)(w)),b=X?`${K.V7T}:${X.number}: this line has your key, but its name or options rule out a Taskfence signature now`:`${K.V7T} does not list your key`;return[(0,t.$e)(`${b}, ${V}.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function en({root:r}){return(0,_.rO)(r,[`${K.uf1}/`]).size===0?[]:[(0,t.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${K.uf1}/\` shows.`)]}function sn(r){const E=(0,g._c)(r);if(E===void 0)return(0,t.ok)("Commits pick up the evidence.");const[B]=(0,g.zz)(r,{mayEditCommitted:!0}).warnings;return(0,t.CC)(E,B??"Run `taskfence install git`.")}function on({root:r}){const E=(0,v.join)(r,(0,v.dirname)(O.XC)),W=[...((0,e.existsSync)(E)?(0,e.readdirSync)(E):[]).map(R=>(0,v.join)(E,R)),(0,v.join)(r,".gitlab-ci.yml")].filter(R=>R!==(0,v.join)(r,O.sg)&&(0,K._Nz)(R)?.isFile()).map(R=>(0,e.readFileSync)(R,"utf8"));return W.some(R=>R.includes(T.Kx))?(0,t.$e)(T.dS,T.be):W.some(R=>/taskfence/i.test(R))?(0,t.ok)("A workflow names Taskfence."):(0,t.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function rn(r,{name:E,title:B}){const W=(0,a.F)(r,E);return W?(0,t.ok)(`The hook last fired in this project at ${W.toISOString().replace(/\.\d+/,"")}.`):(0,t.$e)("The hook has never fired in this project.",`Give ${B} a prompt here, then run this again. If nothing changes, it is skipping the hook.`)}function cn(r,E){const B=(0,e.existsSync)(E.root)?(0,S.t1)(E.root):(0,S.U8)(E.root),W=z(B,r),R=W.every(({status:w})=>w!=="problem"),D=W.flatMap(({name:w,status:V,message:X,remedy:b})=>{const J=`${V.padEnd(9)}${w.padEnd(12)}`;return[J+X,...b===void 0?[]:[" ".repeat(J.length)+b]]});(0,i.ZF)(E,{ok:R,checks:W},D),R||(process.exitCode=i.dc.failedCheck)}})};
