"use strict";exports.id=494,exports.ids=[494],exports.modules={3595:(function(F,p,n){n.d(p,{F:function(){return T},b:function(){return k}});var a=n(7065),u=n(3024),D=n.n(u),v=n(6760),P=n.n(v),t=({store:o},R)=>(0,v.join)(o,`fired-${R}`);function k(o,R){try{(0,u.existsSync)(o.store)||(0,a.hG)(o),(0,u.writeFileSync)(t(o,R),"",{mode:384})}catch{}}function T(o,R){return(0,u.statSync)(t(o,R),{throwIfNoEntry:!1})?.mtime}}),2915:(function(F,p,n){n.d(p,{E5:function(){return l},EI:function(){return o},En:function(){return T},LU:function(){return t},Ui:function(){return D},VK:function(){return c},Vg:function(){return u},cj:function(){return m},lC:function(){return f},su:function(){return R}});var a=n(9261),u="taskfence/hook",D="hooks.before-taskfence",v=`#!/bin/sh
`,P=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function t(s){return`t="$(git rev-parse --git-common-dir)/${u}"; [ ! -f "$t" ] || sh "$t" ${s} || true`}function k(s){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${t(s)}
  exit 0
fi
# taskfence: end
`}var T=s=>s.includes(`/${u}"`);function o(s){return s.includes("\0")?!1:!s.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(s)}function R(s,_=v){const W=_.startsWith("#!")?_.indexOf(`
`)+1:0;return _.slice(0,W)+k(s)+_.slice(W)}function l(s){const _=s.replace(P,"");return _===v?void 0:_}function c(s){return`${v}kept="$(dirname "$0")/../${D}/${s}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function f(s,_){return`${v}# Written by Taskfence, and written again at each approval.
node=${(0,a.r7)(s)}
bundle=${(0,a.r7)(_)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function m(s){const _=/^bundle=(.+)$/m.exec(s)?.[1];return _?.startsWith("'")?_.slice(1,-1).replaceAll("'\\''","'"):_}}),2755:(function(F,p,n){n.d(p,{$E:function(){return o},Wo:function(){return R},tj:function(){return T}});var a=n(7238),u=n(7567),D=n(1030),v=n(685),P=n(9261),t=n(6760),k=n.n(t);function T(c){const f=[...v.Wq,"all"],m=c.find(s=>!f.includes(s));if(m!==void 0)throw new P.z7("unsupported-host",`The host "${m}" is not supported by this release.`,`Name one of: ${f.join(", ")}.`);return c.length===0?a.kZ.filter((s,_)=>_===0||R(s)):a.kZ.filter(({name:s})=>c.includes("all")||c.includes(s))}var o=c=>T(c).map(f=>f.installer(f)),R=({name:c,userFolder:f})=>l(f())||(0,u.jY)(c,void 0);function l(c){return(0,D.s9)(c).some(f=>!f.isDirectory()||l((0,t.join)(c,f.name)))}}),4605:(function(F,p,n){n.d(p,{DV:function(){return R},Kx:function(){return P},be:function(){return k},dS:function(){return t},xg:function(){return o}});var a=n(2779),u=n(651),D=n(9261),v=`name: Taskfence accept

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
`,P="OWNER/taskfence@v0",t=`${a.XC} names the placeholder ${P}, and cannot run until it is replaced.`,k="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",T=l=>`name: Taskfence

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
`;function o(l,c){if(c!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(c))throw new D.z7("usage",`"${c}" does not name an Action.`,"Give it as owner/repo@ref.");const f=(0,u.g7)(l,a.XC),m=(0,u.yR)(f),s=(m??T(P)).replaceAll(P,c??P);if(c!==void 0&&!s.includes(c))return{...u.eo,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{changes:_}=(0,u.dV)(f,s,m===void 0?"audit each pull request":`use ${c}`);return{changes:_,warnings:s.includes(P)?[`${t} ${k}`]:[]}}function R(l){const c=(0,u.g7)(l,a.sg);return(0,u.dV)(c,(0,u.yR)(c)??v,"re-run the check when someone accepts its findings")}}),3112:(function(F,p,n){n.d(p,{GW:function(){return l},Zg:function(){return k},be:function(){return R},hT:function(){return P}});var a=n(3675),u=n(9261),D=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,v=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function P(c,f){return(0,u.g7)(c,f).split(`
`).flatMap((m,s)=>{const _=m.trim();if(_===""||_.startsWith("#"))return[];const W=x=>(0,u.Xu)("invalid-signers",{file:f,line:s+1},x,"Replace the line with what `taskfence key` prints."),C=_.match(/(?:"[^"]*"|[^ \t"])+/g)??[],M=C.findIndex((x,S)=>D.test(x)&&C[S+1]?.startsWith("AAAA"));if(M===0)throw W("the line starts with the key, but needs a name or email before it.");if(M===-1||M>2)throw W("the line is not a name, options, key type and key, between spaces.");const g=C[M+1]??"";if(!t(g))throw W("the key is damaged or cut short.");const K=M===2?C[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],N=K.find(x=>!v.test(x));if(N!==void 0)throw W(`OpenSSH has no option ${N}.`);const j=K.some(x=>x.toLowerCase()==="cert-authority");return[{line:_,number:s+1,type:C[M]??"",key:g,isAuthority:j}]})}function t(c){const f=Buffer.from(c,"base64");let m=0;for(;m+4<=f.length;)m+=4+f.readUInt32BE(m);return m===f.length&&f.toString("base64")===c}function k(c){const f=new Map,m=({key:s,message:_,signature:W})=>{for(const C of c){const M=C.isAuthority||C.key===s?(0,a.i8)(C.line,_,W):void 0;if(M!==void 0)return M}};return s=>(f.has(s.key)||f.set(s.key,m(s)),f.get(s.key))}var T="Would CI trust this key?",o=5e3,R=(c,f)=>c.filter(({key:m})=>f.endsWith(` ${m}`));function l(c,f){const m=(0,a.kc)(f),s=(g,K)=>k(g)({message:T,signature:K,key:(0,a.i$)(K)??""})!==void 0;if(/^\S+-cert-/.test(m))return s(c,(0,a.Du)(f,T,o));const _=(0,a.Yy)(),[W="",C=""]=_.publicKey.split(" "),M=R(c,m).map(g=>{const K=g.line.lastIndexOf(g.type,g.line.indexOf(g.key));return{...g,type:W,key:C,line:g.line.slice(0,K)+_.publicKey}});return s(M,(0,a.KY)(_,T))}}),5502:(function(F,p,n){n.d(p,{T:function(){return k}});var a=n(3112),u=n(4227),D=n(3675),v=n(4307),P=n(9261),t=1024**2;function k(T,o,R){const l=(0,u.nT)(T,o,[v.g2v,v.V7T]),c=[...l.values()].map(u.hx),f=(0,u.Iv)(T,c),m=c.filter(M=>(f.get(M)??1/0)<=t),s=(0,u.b4)(T,m);function _(M,g){const K=l.get(M);if(K===void 0)return;const N=(0,u.Ze)(K)?s.get((0,u.hx)(K)):void 0;try{if(N)return g(N,M);throw new P.z7("invalid-policy",`${M} is a link, or is over 1 MiB.`,"Make it a small, plain file.")}catch(j){throw j instanceof P.z7?new P.z7(j.code,`${R}, ${j.message}`,j.remedy,j):j}}const W=_(v.g2v,u.o4),C=_(v.V7T,a.hT);return{config:W??D.PV,signers:C,isSetUp:W!==void 0||C!==void 0}}}),7358:(function(F,p,n){n.d(p,{Su:function(){return W},_c:function(){return C},y9:function(){return s},zz:function(){return _}});var a=n(2915),u=n(7567),D=n(1030),v=n(651),P=n(9050),t=n(7065),k=n(4307),T=n(9261),o=n(3024),R=n.n(o),l=n(6760),c=n.n(l),f=["pre-commit","post-commit"],m="Commits will not pick up the evidence";function s(i){try{if(!(0,t.AN)(i))return;const{changes:d,warnings:e}=_(i,{mayEditCommitted:!1});for(const h of d)h.apply();return e[0]}catch(d){return`${m}: ${(0,T.WE)(d)}`}}function _(i,{mayEditCommitted:d}){const e=M(i);if(!e)return v.eo;const h=[],O=[],z=(0,a.lC)(process.execPath,(0,u.YM)());if(!(((0,k.OkP)()||i.isSandboxed)&&(0,o.existsSync)(e.launcher))&&b(e.launcher)!==Buffer.from(z).toString("latin1")){const B=()=>L(e.launcher,Buffer.from(z));h.push({file:e.launcher,does:"tell the git hooks where Taskfence is",apply:B})}e.missingIgnore&&h.push(...(0,v.dV)(e.missingIgnore,"*","ignore the folder, as husky does").changes);for(const B of e.hooks.filter(I=>!g(I))){const I=j(B,d);typeof I!="string"?h.push(I):B.event==="pre-commit"&&O.push(`${m}: ${I}`)}return{changes:h,warnings:O}}function W(i){const d=M(i);if(!d)return v.eo;const e=d.hooks.filter(({place:h})=>h!=="shared").flatMap(S);if((0,o.existsSync)(d.launcher)){const h=()=>(0,o.rmSync)(d.launcher);e.push({file:d.launcher,does:"remove it",apply:h})}return{changes:e,warnings:[]}}function C(i){const d=M(i),e=d?.hooks.find(({event:O})=>O==="pre-commit");if(!d||!e)return"This is not a git repository.";if(!g(e))return`${e.file} does not run Taskfence.`;const h=(0,a.cj)((0,o.existsSync)(d.launcher)?(0,o.readFileSync)(d.launcher,"utf8"):"");return h!==void 0&&(0,o.existsSync)(h)?void 0:"The git hook does not know where Taskfence is."}function M({root:i}){const d=(0,u.Wk)(i);if(!d)return;const e=(0,t.Ye)(d.hooks),h=(0,t.nx)((0,t.Ye)(d.common),e)!==void 0,O=(0,t.nx)(i,e)?.endsWith(".husky/_")===!0&&!(0,o.existsSync)(e),z=B=>{if(h)return"private";if(O)return"ignored";const I=(0,t.nx)(i,B);return I===void 0?"shared":(0,D.rO)(i,[I]).size>0?"ignored":"committed"},H=f.map(B=>({event:B,file:(0,l.join)(e,B),place:z((0,l.join)(e,B))}));return{launcher:(0,l.join)(d.common,a.Vg),hooks:H,missingIgnore:O?(0,l.join)(e,".gitignore"):void 0}}var g=({file:i})=>(0,a.En)(b(i)??"")&&K(i),K=i=>(((0,k._Nz)((0,t.Ye)(i))?.mode??0n)&0o100n)!==0n,N=({file:i,event:d})=>(0,l.join)((0,l.dirname)(i),"..",a.Ui,d);function j(i,d){const{event:e,file:h,place:O}=i,z=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,a.LU)(e)}`;if(O==="shared")return`${h} may serve other repositories, so Taskfence leaves it alone. ${z}`;if(O==="committed"&&!d)return`the repository's own ${e} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const H=J=>L(h,Buffer.from((0,a.su)(e,J),"latin1")),B=(0,k._Nz)(h);if(!B)return{file:h,does:"create the git hook",apply:()=>H()};const I=B.isFile()?b(h):void 0;if(I!==void 0&&(0,a.En)(I))return{file:h,does:"make the git hook executable",apply:()=>(0,o.chmodSync)(h,493)};if(I!==void 0&&K(h)&&(0,a.EI)(I))return{file:h,does:"run Taskfence after this git hook",apply:()=>H(I)};if(O!=="private")return`${h} is not an executable shell script that Taskfence can add to. ${z}`;const X=()=>{x(i),H((0,a.VK)(e))};return{file:h,does:`keep this git hook in ${a.Ui}, and run Taskfence after it`,apply:X}}function x(i){const[d,e]=[(0,l.dirname)(i.file),N(i)];(0,o.mkdirSync)((0,l.dirname)(e),{recursive:!0}),(0,k._Nz)(e)&&(0,o.renameSync)(e,`${e}.${Date.now()}`),(0,o.renameSync)(i.file,e);for(const h of(0,o.readdirSync)(d).filter(O=>!/\.sample$|^(pre|post)-commit$/.test(O))){const O=(0,l.join)((0,l.dirname)(e),h);(0,k._Nz)(O)||(0,o.symlinkSync)((0,l.join)("..",(0,l.basename)(d),h),O)}}function S(i){const{event:d,file:e}=i,h=(0,k._Nz)(e)?.isFile()?b(e):void 0;if(h===void 0)return[];const O=(0,a.E5)(h);return O===h?[]:O===void 0?[{file:e,does:"remove it",apply:()=>(0,o.rmSync)(e)}]:O===(0,a.VK)(d)&&(0,k._Nz)(N(i))?[{file:e,does:"put the earlier hook back",apply:()=>(0,o.renameSync)(N(i),e)}]:[{file:e,does:"take Taskfence out",apply:()=>(0,o.writeFileSync)(e,O,"latin1")}]}function b(i){return(0,k._Nz)((0,t.Ye)(i))?.isFile()?(0,o.readFileSync)(i,"latin1"):void 0}function L(i,d){(0,o.mkdirSync)((0,l.dirname)(i),{recursive:!0}),(0,P.fR)(i,d,(0,l.dirname)(i)),(0,o.chmodSync)(i,493)}}),2779:(function(F,p,n){n.d(p,{VE:function(){return v},XC:function(){return P},Y$:function(){return T},_Q:function(){return k},sg:function(){return t}});var a=n(4227),u=n(4307),D=n(685),v=o=>o===u.g2v||o===u.V7T,P=".github/workflows/taskfence.yml",t=".github/workflows/taskfence-accept.yml",k=(0,a.pu)([u.g2v,u.V7T,...D.HX,...D.g3,".github/workflows/**",".gitlab-ci.yml"]);function T(o){return v(o)||[...D.HX,P,t].includes(o)}}),3494:(function(F,p,n){n.r(p),n.d(p,{doctorCommand:function(){return cn}});var a=n(3595),u=n(5502),D=n(4605),v=n(2779),P=n(2755),t=n(7238),k=n(2064),T=n(2333),o=n(6630),R=n(7358),l=n(3112),c=n(4115),f=n(2915),m=n(7567),s=n(5690),_=n(1030),W=n(9820),C=n(1628),M=n(4227),g=n(3675),K=n(5678),N=n(6109),j=n(651),x=n(9050),S=n(7065),b=n(7304),L=n(4307),i=n(2684),d=n(9261),e=n(3024),h=n.n(e),O=n(6760),z=n.n(O);function H(r,E){const U=(0,P.tj)(E);return[...(0,t.z6)("system",X),...(0,t.z6)("git",J),...(0,t.z6)("ssh-keygen",Q),...(0,t.z6)("state",()=>q(r)),...r?I(r):[],...B(r,U,E.length>0)]}function B(r,E,U){const $=E.map(y=>({host:y,checks:(0,t.z6)(y.name,()=>y.installer(y).check(r))})),A=!U&&$.some(({checks:y})=>y.length>0);return $.flatMap(({host:y,checks:w})=>{const Y=r&&y.skipsHooksSilently?(0,t.z6)(y.name,()=>rn(r,y)):[];if(w.length>0)return[...w,...Y];if(A&&!(0,P.Wo)(y))return[];const V=[`Run \`taskfence install ${y.name}\``,y.installer(y).alternative??[]].flat();return(0,t.z6)(y.name,()=>(A?t.$e:t.CC)(`${y.title} has no Taskfence hooks.`,`${V.join(", ")}.`))})}function I(r){if(!(0,S.AN)(r)){const E="This project has no .taskfence folder, so its commits carry no evidence.";return(0,t.z6)("project",()=>(0,t.$e)(E,"Run `taskfence init`."))}return[...(0,t.z6)("config",()=>nn(r)),...(0,t.z6)("signers",()=>tn(r)),...(0,t.z6)("evidence",()=>en(r)),...(0,t.z6)("git hook",()=>sn(r)),...(0,t.z6)("workflow",()=>on(r))]}function X(){return process.platform==="win32"?(0,t.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,t.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function J(){const[r="",E,U]=/(\d+)\.(\d+)\S*/.exec((0,L.$YJ)(".",["version"]).toString())??[];return Number(E)>2||Number(E)===2&&Number(U)>=38?(0,t.ok)(`Version ${r}.`):(0,t.CC)(`Version ${r} is too old.`,"Install git 2.38 or newer.")}function Q(){return(0,g.jC)("",""),(0,t.ok)("It is installed, and knows signatures.")}function q(r){if(!(0,e.existsSync)((0,S.yp)()))return(0,t.ok)(`${(0,S.yp)()} will be made at the first approval.`);(0,S.We)();const E=r&&(0,_.$4)(r);return!r||!E?(0,t.ok)(`${(0,S.yp)()} is private.`):((0,_.xy)(r,E),(0,t.ok)(`${(0,S.yp)()} is private, and the chain of task ${E.id} is whole.`))}function nn(r){return(0,_.Z9)(r),(0,t.ok)((0,e.existsSync)((0,O.join)(r.root,L.g2v))?`${L.g2v} is valid.`:"The defaults apply.")}function tn(r){const{root:E}=r,U=(0,O.join)(E,L.V7T),$=(0,e.existsSync)(U)?(0,l.hT)((0,e.readFileSync)(U),L.V7T):void 0,A=(0,M.eR)(E),y=(0,C.hp)(E,A)??(0,C.Rq)(E,"HEAD",A).base(),w=y===void 0?$:(0,u.T)(E,y,"On the base branch").signers;if(!w&&!$)return[];const Y=w??[],V=(0,W.Xh)(r);if((0,l.GW)(Y,V))return[(0,t.ok)(`${L.V7T} lists your key.`)];const Z="so CI will not trust your approvals";if($&&(0,l.GW)($,V))return[(0,t.$e)(`The base's ${L.V7T} lacks your line, ${Z}.`,"Merge that change first, in a pull request of its own.")];const[G]=(0,l.be)(w??$??[],(0,g.kc)(V)),an=G?`${L.V7T}:${G.number}: this line has your key, but its name or options rule out a Taskfence signature now`:`${L.V7T} does not list your key`;return[(0,t.$e)(`${an}, ${Z}.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function en({root:r}){return(0,_.rO)(r,[`${L.uf1}/`]).size===0?[]:[(0,t.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${L.uf1}/\` shows.`)]}function sn(r){const E=(0,R._c)(r);if(E===void 0)return(0,t.ok)("Commits pick up the evidence.");const[U]=(0,R.zz)(r,{mayEditCommitted:!0}).warnings;return(0,t.CC)(E,U??"Run `taskfence install git`.")}function on({root:r}){const E=(0,O.join)(r,(0,O.dirname)(v.XC)),$=[...((0,e.existsSync)(E)?(0,e.readdirSync)(E):[]).map(A=>(0,O.join)(E,A)),(0,O.join)(r,".gitlab-ci.yml")].filter(A=>A!==(0,O.join)(r,v.sg)&&(0,L._Nz)(A)?.isFile()).map(A=>(0,e.readFileSync)(A,"utf8"));return $.some(A=>A.includes(D.Kx))?(0,t.$e)(D.dS,D.be):$.some(A=>/taskfence/i.test(A))?(0,t.ok)("A workflow names Taskfence."):(0,t.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function rn(r,{name:E,title:U}){const $=(0,a.F)(r,E);return $?(0,t.ok)(`The hook last fired in this project at ${$.toISOString().replace(/\.\d+/,"")}.`):(0,t.$e)("The hook has never fired in this project.",`Give ${U} a prompt here, then run this again. If nothing changes, it is skipping the hook.`)}function cn(r,E){const U=(0,e.existsSync)(E.root)?(0,S.t1)(E.root):(0,S.U8)(E.root),$=H(U,r),A=$.every(({status:w})=>w!=="problem"),y=$.flatMap(({name:w,status:Y,message:V,remedy:Z})=>{const G=`${Y.padEnd(9)}${w.padEnd(12)}`;return[G+V,...Z===void 0?[]:[" ".repeat(G.length)+Z]]});(0,i.ZF)(E,{ok:A,checks:$},y),A||(process.exitCode=i.dc.failedCheck)}})};
