"use strict";exports.id=416,exports.ids=[416],exports.modules={2384:(function(x,A,n){n.d(A,{Su:function(){return T},_c:function(){return R},y9:function(){return s},zz:function(){return u}});var a=n(2915),_=n(7567),D=n(2187),v=n(651),P=n(9050),t=n(7065),k=n(4307),g=n(9261),o=n(3024),M=n.n(o),l=n(6760),c=n.n(l),f=["pre-commit","post-commit"],m="Commits will not pick up the evidence";function s(i){try{if(!(0,t.AN)(i))return;const{changes:d,warnings:e}=u(i,{mayEditCommitted:!1});for(const h of d)h.apply();return e[0]}catch(d){return`${m}: ${(0,g.WE)(d)}`}}function u(i,{mayEditCommitted:d}){const e=y(i);if(!e)return v.eo;const h=[],O=[],w=(0,a.lC)(process.execPath,(0,_.YM)());if(!(((0,k.OkP)()||i.isSandboxed)&&(0,o.existsSync)(e.launcher))&&V(e.launcher)!==Buffer.from(w).toString("latin1")){const B=()=>L(e.launcher,Buffer.from(w));h.push({file:e.launcher,does:"tell the git hooks where Taskfence is",apply:B})}e.missingIgnore&&h.push(...(0,v.dV)(e.missingIgnore,"*","ignore the folder, as husky does").changes);for(const B of e.hooks.filter(I=>!$(I))){const I=G(B,d);typeof I!="string"?h.push(I):B.event==="pre-commit"&&O.push(`${m}: ${I}`)}return{changes:h,warnings:O}}function T(i){const d=y(i);if(!d)return v.eo;const e=d.hooks.filter(({place:h})=>h!=="shared").flatMap(S);if((0,o.existsSync)(d.launcher)){const h=()=>(0,o.rmSync)(d.launcher);e.push({file:d.launcher,does:"remove it",apply:h})}return{changes:e,warnings:[]}}function R(i){const d=y(i),e=d?.hooks.find(({event:O})=>O==="pre-commit");if(!d||!e)return"This is not a git repository.";if(!$(e))return`${e.file} does not run Taskfence.`;const h=(0,a.cj)((0,o.existsSync)(d.launcher)?(0,o.readFileSync)(d.launcher,"utf8"):"");return h!==void 0&&(0,o.existsSync)(h)?void 0:"The git hook does not know where Taskfence is."}function y({root:i}){const d=(0,_.Wk)(i);if(!d)return;const e=(0,t.Ye)(d.hooks),h=(0,t.nx)((0,t.Ye)(d.common),e)!==void 0,O=(0,t.nx)(i,e)?.endsWith(".husky/_")===!0&&!(0,o.existsSync)(e),w=B=>{if(h)return"private";if(O)return"ignored";const I=(0,t.nx)(i,B);return I===void 0?"shared":(0,D.rO)(i,[I]).size>0?"ignored":"committed"},F=f.map(B=>({event:B,file:(0,l.join)(e,B),place:w((0,l.join)(e,B))}));return{launcher:(0,l.join)(d.common,a.Vg),hooks:F,missingIgnore:O?(0,l.join)(e,".gitignore"):void 0}}var $=({file:i})=>(0,a.En)(V(i)??"")&&K(i),K=i=>(((0,k._Nz)((0,t.Ye)(i))?.mode??0n)&0o100n)!==0n,H=({file:i,event:d})=>(0,l.join)((0,l.dirname)(i),"..",a.Ui,d);function G(i,d){const{event:e,file:h,place:O}=i,w=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,a.LU)(e)}`;if(O==="shared")return`${h} may serve other repositories, so Taskfence leaves it alone. ${w}`;if(O==="committed"&&!d)return`the repository's own ${e} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const F=J=>L(h,Buffer.from((0,a.su)(e,J),"latin1")),B=(0,k._Nz)(h);if(!B)return{file:h,does:"create the git hook",apply:()=>F()};const I=B.isFile()?V(h):void 0;if(I!==void 0&&(0,a.En)(I))return{file:h,does:"make the git hook executable",apply:()=>(0,o.chmodSync)(h,493)};if(I!==void 0&&K(h)&&(0,a.EI)(I))return{file:h,does:"run Taskfence after this git hook",apply:()=>F(I)};if(O!=="private")return`${h} is not an executable shell script that Taskfence can add to. ${w}`;const X=()=>{j(i),F((0,a.VK)(e))};return{file:h,does:`keep this git hook in ${a.Ui}, and run Taskfence after it`,apply:X}}function j(i){const[d,e]=[(0,l.dirname)(i.file),H(i)];(0,o.mkdirSync)((0,l.dirname)(e),{recursive:!0}),(0,k._Nz)(e)&&(0,o.renameSync)(e,`${e}.${Date.now()}`),(0,o.renameSync)(i.file,e);for(const h of(0,o.readdirSync)(d).filter(O=>!/\.sample$|^(pre|post)-commit$/.test(O))){const O=(0,l.join)((0,l.dirname)(e),h);(0,k._Nz)(O)||(0,o.symlinkSync)((0,l.join)("..",(0,l.basename)(d),h),O)}}function S(i){const{event:d,file:e}=i,h=(0,k._Nz)(e)?.isFile()?V(e):void 0;if(h===void 0)return[];const O=(0,a.E5)(h);return O===h?[]:O===void 0?[{file:e,does:"remove it",apply:()=>(0,o.rmSync)(e)}]:O===(0,a.VK)(d)&&(0,k._Nz)(H(i))?[{file:e,does:"put the earlier hook back",apply:()=>(0,o.renameSync)(H(i),e)}]:[{file:e,does:"take Taskfence out",apply:()=>(0,o.writeFileSync)(e,O,"latin1")}]}function V(i){return(0,k._Nz)((0,t.Ye)(i))?.isFile()?(0,o.readFileSync)(i,"latin1"):void 0}function L(i,d){(0,o.mkdirSync)((0,l.dirname)(i),{recursive:!0}),(0,P.fR)(i,d,(0,l.dirname)(i)),(0,o.chmodSync)(i,493)}}),7614:(function(x,A,n){n.d(A,{$E:function(){return o},Wo:function(){return M},tj:function(){return g}});var a=n(5012),_=n(7567),D=n(2187),v=n(685),P=n(9261),t=n(6760),k=n.n(t);function g(c){const f=[...v.Wq,"all"],m=c.find(s=>!f.includes(s));if(m!==void 0)throw new P.z7("unsupported-host",`The host "${m}" is not supported by this release.`,`Name one of: ${f.join(", ")}.`);return c.length===0?a.kZ.filter((s,u)=>u===0||M(s)):a.kZ.filter(({name:s})=>c.includes("all")||c.includes(s))}var o=c=>g(c).map(f=>f.installer(f)),M=({name:c,userFolder:f})=>l(f())||(0,_.jY)(c,void 0);function l(c){return(0,D.s9)(c).some(f=>!f.isDirectory()||l((0,t.join)(c,f.name)))}}),3595:(function(x,A,n){n.d(A,{F:function(){return g},b:function(){return k}});var a=n(7065),_=n(3024),D=n.n(_),v=n(6760),P=n.n(v),t=({store:o},M)=>(0,v.join)(o,`fired-${M}`);function k(o,M){try{(0,_.existsSync)(o.store)||(0,a.hG)(o),(0,_.writeFileSync)(t(o,M),"",{mode:384})}catch{}}function g(o,M){return(0,_.statSync)(t(o,M),{throwIfNoEntry:!1})?.mtime}}),2915:(function(x,A,n){n.d(A,{E5:function(){return l},EI:function(){return o},En:function(){return g},LU:function(){return t},Ui:function(){return D},VK:function(){return c},Vg:function(){return _},cj:function(){return m},lC:function(){return f},su:function(){return M}});var a=n(9261),_="taskfence/hook",D="hooks.before-taskfence",v=`#!/bin/sh
`,P=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function t(s){return`t="$(git rev-parse --git-common-dir)/${_}"; [ ! -f "$t" ] || sh "$t" ${s} || true`}function k(s){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${t(s)}
  exit 0
fi
# taskfence: end
`}var g=s=>s.includes(`/${_}"`);function o(s){return s.includes("\0")?!1:!s.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(s)}function M(s,u=v){const T=u.startsWith("#!")?u.indexOf(`
`)+1:0;return u.slice(0,T)+k(s)+u.slice(T)}function l(s){const u=s.replace(P,"");return u===v?void 0:u}function c(s){return`${v}kept="$(dirname "$0")/../${D}/${s}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function f(s,u){return`${v}# Written by Taskfence, and written again at each approval.
node=${(0,a.r7)(s)}
bundle=${(0,a.r7)(u)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function m(s){const u=/^bundle=(.+)$/m.exec(s)?.[1];return u?.startsWith("'")?u.slice(1,-1).replaceAll("'\\''","'"):u}}),8123:(function(x,A,n){n.d(A,{DV:function(){return M},Kx:function(){return P},be:function(){return k},dS:function(){return t},xg:function(){return o}});var a=n(4623),_=n(651),D=n(9261),v=`name: Taskfence accept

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
`,P="OWNER/taskfence@v0",t=`${a.XC} names the placeholder ${P}, and cannot run until it is replaced.`,k="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",g=l=>`name: Taskfence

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
`;function o(l,c){if(c!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(c))throw new D.z7("usage",`"${c}" does not name an Action.`,"Give it as owner/repo@ref.");const f=(0,_.g7)(l,a.XC),m=(0,_.yR)(f),s=(m??g(P)).replaceAll(P,c??P);if(c!==void 0&&!s.includes(c))return{..._.eo,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{changes:u}=(0,_.dV)(f,s,m===void 0?"audit each pull request":`use ${c}`);return{changes:u,warnings:s.includes(P)?[`${t} ${k}`]:[]}}function M(l){const c=(0,_.g7)(l,a.sg);return(0,_.dV)(c,(0,_.yR)(c)??v,"re-run the check when someone accepts its findings")}}),3043:(function(x,A,n){n.d(A,{T:function(){return k}});var a=n(2538),_=n(2315),D=n(1188),v=n(4307),P=n(9261),t=1024**2;function k(g,o,M){const l=(0,_.i0)(g,o,[v.g2v,v.V7T]),c=[...l.values()].flatMap(({version:T,size:R})=>R<=t?(0,_.hx)(T):[]),f=(0,_.b4)(g,c);function m(T,R){const y=l.get(T)?.version;if(y===void 0)return;const $=(0,_.Ze)(y)?f.get((0,_.hx)(y)):void 0;try{if($)return R($,T);throw new P.z7("invalid-policy",`${T} is a link, or is over 1 MiB.`,"Make it a small, plain file.")}catch(K){throw K instanceof P.z7?new P.z7(K.code,`${M}, ${K.message}`,K.remedy,K):K}}const s=m(v.g2v,_.o4),u=m(v.V7T,a.hT);return{config:s??D.PV,signers:u,isSetUp:s!==void 0||u!==void 0}}}),4623:(function(x,A,n){n.d(A,{VE:function(){return v},XC:function(){return P},Y$:function(){return g},_Q:function(){return k},sg:function(){return t}});var a=n(2315),_=n(4307),D=n(685),v=o=>o===_.g2v||o===_.V7T,P=".github/workflows/taskfence.yml",t=".github/workflows/taskfence-accept.yml",k=(0,a.pu)([_.g2v,_.V7T,...D.HX,...D.g3,".github/workflows/**",".gitlab-ci.yml"]);function g(o){return v(o)||[...D.HX,P,t].includes(o)}}),2538:(function(x,A,n){n.d(A,{GW:function(){return l},Zg:function(){return k},be:function(){return M},hT:function(){return P}});var a=n(1188),_=n(9261),D=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,v=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function P(c,f){return(0,_.g7)(c,f).split(`
`).flatMap((m,s)=>{const u=m.trim();if(u===""||u.startsWith("#"))return[];const T=j=>(0,_.Xu)("invalid-signers",{file:f,line:s+1},j,"Replace the line with what `taskfence key` prints."),R=u.match(/(?:"[^"]*"|[^ \t"])+/g)??[],y=R.findIndex((j,S)=>D.test(j)&&R[S+1]?.startsWith("AAAA"));if(y===0)throw T("the line starts with the key, but needs a name or email before it.");if(y===-1||y>2)throw T("the line is not a name, options, key type and key, between spaces.");const $=R[y+1]??"";if(!t($))throw T("the key is damaged or cut short.");const K=y===2?R[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],H=K.find(j=>!v.test(j));if(H!==void 0)throw T(`OpenSSH has no option ${H}.`);const G=K.some(j=>j.toLowerCase()==="cert-authority");return[{line:u,number:s+1,type:R[y]??"",key:$,isAuthority:G}]})}function t(c){const f=Buffer.from(c,"base64");let m=0;for(;m+4<=f.length;)m+=4+f.readUInt32BE(m);return m===f.length&&f.toString("base64")===c}function k(c){const f=new Map,m=({key:s,message:u,signature:T})=>{for(const R of c){const y=R.isAuthority||R.key===s?(0,a.i8)(R.line,u,T):void 0;if(y!==void 0)return y}};return s=>(f.has(s.key)||f.set(s.key,m(s)),f.get(s.key))}var g="Would CI trust this key?",o=5e3,M=(c,f)=>c.filter(({key:m})=>f.endsWith(` ${m}`));function l(c,f){const m=(0,a.kc)(f),s=($,K)=>k($)({message:g,signature:K,key:(0,a.i$)(K)??""})!==void 0;if(/^\S+-cert-/.test(m))return s(c,(0,a.Du)(f,g,o));const u=(0,a.Yy)(),[T="",R=""]=u.publicKey.split(" "),y=M(c,m).map($=>{const K=$.line.lastIndexOf($.type,$.line.indexOf($.key));return{...$,type:T,key:R,line:$.line.slice(0,K)+u.publicKey}});return s(y,(0,a.KY)(u,g))}}),9416:(function(x,A,n){n.r(A),n.d(A,{doctorCommand:function(){return cn}});var a=n(3595),_=n(3043),D=n(8123),v=n(4623),P=n(7614),t=n(5012),k=n(7715),g=n(5433),o=n(237),M=n(2384),l=n(2538),c=n(4115),f=n(2915),m=n(7567),s=n(5690),u=n(2187),T=n(7832),R=n(9986),y=n(2315),$=n(1188),K=n(5678),H=n(6109),G=n(651),j=n(9050),S=n(7065),V=n(7304),L=n(4307),i=n(2684),d=n(9261),e=n(3024),h=n.n(e),O=n(6760),w=n.n(O);function F(r,E){const U=(0,P.tj)(E);return[...(0,t.z6)("system",X),...(0,t.z6)("git",J),...(0,t.z6)("ssh-keygen",Q),...(0,t.z6)("state",()=>q(r)),...r?I(r):[],...B(r,U,E.length>0)]}function B(r,E,U){const W=E.map(C=>({host:C,checks:(0,t.z6)(C.name,()=>C.installer(C).check(r))})),p=!U&&W.some(({checks:C})=>C.length>0);return W.flatMap(({host:C,checks:N})=>{const Y=r&&C.skipsHooksSilently?(0,t.z6)(C.name,()=>rn(r,C)):[];if(N.length>0)return[...N,...Y];if(p&&!(0,P.Wo)(C))return[];const z=[`Run \`taskfence install ${C.name}\``,C.installer(C).alternative??[]].flat();return(0,t.z6)(C.name,()=>(p?t.$e:t.CC)(`${C.title} has no Taskfence hooks.`,`${z.join(", ")}.`))})}function I(r){if(!(0,S.AN)(r)){const E="This project has no .taskfence folder, so its commits carry no evidence.";return(0,t.z6)("project",()=>(0,t.$e)(E,"Run `taskfence init`."))}return[...(0,t.z6)("config",()=>nn(r)),...(0,t.z6)("signers",()=>tn(r)),...(0,t.z6)("evidence",()=>en(r)),...(0,t.z6)("git hook",()=>sn(r)),...(0,t.z6)("workflow",()=>on(r))]}function X(){return process.platform==="win32"?(0,t.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,t.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function J(){const[r="",E,U]=/(\d+)\.(\d+)\S*/.exec((0,L.$YJ)(".",["version"]).toString())??[];return Number(E)>2||Number(E)===2&&Number(U)>=38?(0,t.ok)(`Version ${r}.`):(0,t.CC)(`Version ${r} is too old.`,"Install git 2.38 or newer.")}function Q(){return(0,$.jC)("",""),(0,t.ok)("It is installed, and knows signatures.")}function q(r){if(!(0,e.existsSync)((0,S.yp)()))return(0,t.ok)(`${(0,S.yp)()} will be made at the first approval.`);(0,S.We)();const E=r&&(0,u.$4)(r);return!r||!E?(0,t.ok)(`${(0,S.yp)()} is private.`):((0,u.xy)(r,E),(0,t.ok)(`${(0,S.yp)()} is private, and the chain of task ${E.id} is whole.`))}function nn(r){return(0,u.Z9)(r),(0,t.ok)((0,e.existsSync)((0,O.join)(r.root,L.g2v))?`${L.g2v} is valid.`:"The defaults apply.")}function tn(r){const{root:E}=r,U=(0,O.join)(E,L.V7T),W=(0,e.existsSync)(U)?(0,l.hT)((0,e.readFileSync)(U),L.V7T):void 0,p=(0,y.eR)(E),C=(0,R.hp)(E,p)??(0,R.Rq)(E,"HEAD",p).base(),N=C===void 0?W:(0,_.T)(E,C,"On the base branch").signers;if(!N&&!W)return[];const Y=N??[],z=(0,T.Xh)(r);if((0,l.GW)(Y,z))return[(0,t.ok)(`${L.V7T} lists your key.`)];const Z="so CI will not trust your approvals";if(W&&(0,l.GW)(W,z))return[(0,t.$e)(`The base's ${L.V7T} lacks your line, ${Z}.`,"Merge that change first, in a pull request of its own.")];const[b]=(0,l.be)(N??W??[],(0,$.kc)(z)),an=b?`${L.V7T}:${b.number}: this line has your key, but its name or options rule out a Taskfence signature now`:`${L.V7T} does not list your key`;return[(0,t.$e)(`${an}, ${Z}.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function en({root:r}){return(0,u.rO)(r,[`${L.uf1}/`]).size===0?[]:[(0,t.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${L.uf1}/\` shows.`)]}function sn(r){const E=(0,M._c)(r);if(E===void 0)return(0,t.ok)("Commits pick up the evidence.");const[U]=(0,M.zz)(r,{mayEditCommitted:!0}).warnings;return(0,t.CC)(E,U??"Run `taskfence install git`.")}function on({root:r}){const E=(0,O.join)(r,(0,O.dirname)(v.XC)),W=[...((0,e.existsSync)(E)?(0,e.readdirSync)(E):[]).map(p=>(0,O.join)(E,p)),(0,O.join)(r,".gitlab-ci.yml")].filter(p=>p!==(0,O.join)(r,v.sg)&&(0,L._Nz)(p)?.isFile()).map(p=>(0,e.readFileSync)(p,"utf8"));return W.some(p=>p.includes(D.Kx))?(0,t.$e)(D.dS,D.be):W.some(p=>/taskfence/i.test(p))?(0,t.ok)("A workflow names Taskfence."):(0,t.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function rn(r,{name:E,title:U}){const W=(0,a.F)(r,E);return W?(0,t.ok)(`The hook last fired in this project at ${W.toISOString().replace(/\.\d+/,"")}.`):(0,t.$e)("The hook has never fired in this project.",`Give ${U} a prompt here, then run this again. If nothing changes, it is skipping the hook.`)}function cn(r,E){const U=(0,e.existsSync)(E.root)?(0,S.t1)(E.root):(0,S.U8)(E.root),W=F(U,r),p=W.every(({status:N})=>N!=="problem"),C=W.flatMap(({name:N,status:Y,message:z,remedy:Z})=>{const b=`${Y.padEnd(9)}${N.padEnd(12)}`;return[b+z,...Z===void 0?[]:[" ".repeat(b.length)+Z]]});(0,i.ZF)(E,{ok:p,checks:W},C),p||(process.exitCode=i.dc.failedCheck)}})};
