"use strict";exports.id=626,exports.ids=[626],exports.modules={6712:(function(x,p,n){n.d(p,{$E:function(){return T},Wo:function(){return h},tj:function(){return s}});var _=n(237),f=n(8091),M=n(685),v=n(9261),m=n(3024),t=n.n(m),R=n(6760),g=n.n(R);function s(l){const d=[...M.Wq,"all"],e=l.find(a=>!d.includes(a));if(e!==void 0)throw new v.z7("unsupported-host",`The host "${e}" is not supported by this release.`,`Name one of: ${d.join(", ")}.`);return l.length===0?_.kZ.filter((a,y)=>y===0||h(a)):_.kZ.filter(({name:a})=>l.includes("all")||l.includes(a))}var T=l=>s(l).map(d=>d.installer(d)),h=({name:l,userFolder:d})=>O(d())||(0,f.jY)(l,void 0);function O(l){try{return(0,m.readdirSync)(l,{withFileTypes:!0}).some(d=>!d.isDirectory()||O((0,R.join)(l,d.name)))}catch{return!1}}}),8944:(function(x,p,n){n.d(p,{DV:function(){return T},Kx:function(){return m},be:function(){return R},dS:function(){return t},xg:function(){return s}});var _=n(1328),f=n(121),M=n(9261),v=`name: Taskfence accept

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
`,m="OWNER/taskfence@v0",t=`${_.XC} names the placeholder ${m}, and cannot run until it is replaced.`,R="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",g=h=>`name: Taskfence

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
      - uses: ${h}
`;function s(h,O){if(O!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(O))throw new M.z7("usage",`"${O}" does not name an Action.`,"Give it as owner/repo@ref.");const l=(0,f.g7)(h,_.XC),d=(0,f.yR)(l),e=(d??g(m)).replaceAll(m,O??m);if(O!==void 0&&!e.includes(O))return{...f.eo,warnings:[`${_.XC} names another Action, and was left as it is.`]};const{changes:a}=(0,f.dV)(l,e,d===void 0?"audit each pull request":`use ${O}`);return{changes:a,warnings:e.includes(m)?[`${t} ${R}`]:[]}}function T(h){const O=(0,f.g7)(h,_.sg);return(0,f.dV)(O,(0,f.yR)(O)??v,"re-run the check when someone accepts its findings")}}),1328:(function(x,p,n){n.d(p,{VE:function(){return v},XC:function(){return m},Y$:function(){return g},_Q:function(){return R},sg:function(){return t}});var _=n(2106),f=n(2539),M=n(685),v=s=>s===f.g2v||s===f.V7T,m=".github/workflows/taskfence.yml",t=".github/workflows/taskfence-accept.yml",R=(0,_.pu)([f.g2v,f.V7T,...M.HX,...M.g3,".github/workflows/**",".gitlab-ci.yml"]);function g(s){return v(s)||[...M.HX,m,t].includes(s)}}),2915:(function(x,p,n){n.d(p,{E5:function(){return h},EI:function(){return s},En:function(){return g},LU:function(){return t},Ui:function(){return M},VK:function(){return O},Vg:function(){return f},cj:function(){return d},lC:function(){return l},su:function(){return T}});var _=n(9261),f="taskfence/hook",M="hooks.before-taskfence",v=`#!/bin/sh
`,m=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function t(e){return`t="$(git rev-parse --git-common-dir)/${f}"; [ ! -f "$t" ] || sh "$t" ${e} || true`}function R(e){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${t(e)}
  exit 0
fi
# taskfence: end
`}var g=e=>e.includes(`/${f}"`);function s(e){return e.includes("\0")?!1:!e.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(e)}function T(e,a=v){const y=a.startsWith("#!")?a.indexOf(`
`)+1:0;return a.slice(0,y)+R(e)+a.slice(y)}function h(e){const a=e.replace(m,"");return a===v?void 0:a}function O(e){return`${v}kept="$(dirname "$0")/../${M}/${e}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function l(e,a){return`${v}# Written by Taskfence, and written again at each approval.
node=${(0,_.r7)(e)}
bundle=${(0,_.r7)(a)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function d(e){const a=/^bundle=(.+)$/m.exec(e)?.[1];return a?.startsWith("'")?a.slice(1,-1).replaceAll("'\\''","'"):a}}),7091:(function(x,p,n){n.d(p,{T:function(){return R}});var _=n(3127),f=n(2106),M=n(8240),v=n(2539),m=n(9261),t=1024**2;function R(g,s,T){const h=(0,f.nT)(g,s,[v.g2v,v.V7T]),O=[...h.values()].map(f.hx),l=(0,f.Iv)(g,O),d=(0,f.b4)(g,O.filter(D=>(l.get(D)??1/0)<=t));function e(D,C){const $=h.get(D);if($===void 0)return;const S=(0,f.Ze)($)?d.get((0,f.hx)($)):void 0;try{if(S)return C(S,D);throw new m.z7("invalid-policy",`${D} is a link, or is over 1 MiB.`,"Make it a small, plain file.")}catch(j){throw j instanceof m.z7?new m.z7(j.code,`${T}, ${j.message}`,j.remedy,j):j}}const a=e(v.g2v,f.o4),y=e(v.V7T,_.hT);return{config:a??M.PV,signers:y,isSetUp:a!==void 0||y!==void 0}}}),3127:(function(x,p,n){n.d(p,{GW:function(){return h},Zg:function(){return R},be:function(){return T},hT:function(){return m}});var _=n(8240),f=n(9261),M=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,v=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function m(O,l){return(0,f.g7)(O,l).split(`
`).flatMap((d,e)=>{const a=d.trim();if(a===""||a.startsWith("#"))return[];const y=W=>(0,f.Xu)("invalid-signers",{file:l,line:e+1},W,"Replace the line with what `taskfence key` prints."),D=a.match(/(?:"[^"]*"|[^ \t"])+/g)??[],C=D.findIndex((W,Z)=>M.test(W)&&D[Z+1]?.startsWith("AAAA"));if(C===0)throw y("the line starts with the key, but needs a name or email before it.");if(C===-1||C>2)throw y("the line is not a name, options, key type and key, between spaces.");const $=D[C+1]??"";if(!t($))throw y("the key is damaged or cut short.");const S=C===2?D[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],j=S.find(W=>!v.test(W));if(j!==void 0)throw y(`OpenSSH has no option ${j}.`);const z=S.some(W=>W.toLowerCase()==="cert-authority");return[{line:a,number:e+1,type:D[C]??"",key:$,isAuthority:z}]})}function t(O){const l=Buffer.from(O,"base64");let d=0;for(;d+4<=l.length;)d+=4+l.readUInt32BE(d);return d===l.length&&l.toString("base64")===O}function R(O){const l=new Map,d=({key:e,message:a,signature:y})=>{for(const D of O){const C=D.isAuthority||D.key===e?(0,_.i8)(D.line,a,y):void 0;if(C!==void 0)return C}};return e=>(l.has(e.key)||l.set(e.key,d(e)),l.get(e.key))}var g="Would CI trust this key?",s=5e3,T=(O,l)=>O.filter(({key:d})=>l.endsWith(` ${d}`));function h(O,l){const d=(0,_.kc)(l),e=($,S)=>R($)({message:g,signature:S,key:(0,_.i$)(S)??""})!==void 0;if(/^\S+-cert-/.test(d))return e(O,(0,_.Du)(l,g,s));const a=(0,_.Yy)(),[y="",D=""]=a.publicKey.split(" "),C=T(O,d).map($=>{const S=$.line.lastIndexOf($.type,$.line.indexOf($.key));return{...$,type:y,key:D,line:$.line.slice(0,S)+a.publicKey}});return e(C,(0,_.KY)(a,g))}}),9449:(function(x,p,n){n.d(p,{F:function(){return g},b:function(){return R}});var _=n(8341),f=n(3024),M=n.n(f),v=n(6760),m=n.n(v),t=({store:s},T)=>(0,v.join)(s,`fired-${T}`);function R(s,T){try{(0,f.existsSync)(s.store)||(0,_.hG)(s),(0,f.writeFileSync)(t(s,T),"",{mode:384})}catch{}}function g(s,T){return(0,f.statSync)(t(s,T),{throwIfNoEntry:!1})?.mtime}}),5692:(function(x,p,n){n.d(p,{Su:function(){return y},_c:function(){return D},y9:function(){return e},zz:function(){return a}});var _=n(2915),f=n(8091),M=n(857),v=n(121),m=n(8776),t=n(8341),R=n(2539),g=n(9261),s=n(3024),T=n.n(s),h=n(6760),O=n.n(h),l=["pre-commit","post-commit"],d="Commits will not pick up the evidence";function e(u){try{if(!(0,t.AN)(u))return;const{changes:c,warnings:o}=a(u,{mayEditCommitted:!1});for(const i of c)i.apply();return o[0]}catch(c){return`${d}: ${(0,g.WE)(c)}`}}function a(u,{mayEditCommitted:c}){const o=C(u);if(!o)return v.eo;const i=[],P=[],w=(0,_.lC)(process.execPath,(0,f.YM)());if(!(((0,R.OkP)()||u.isSandboxed)&&(0,s.existsSync)(o.launcher))&&K(o.launcher)!==Buffer.from(w).toString("latin1")){const U=()=>G(o.launcher,Buffer.from(w));i.push({file:o.launcher,does:"tell the git hooks where Taskfence is",apply:U})}o.missingIgnore&&i.push(...(0,v.dV)(o.missingIgnore,"*","ignore the folder, as husky does").changes);for(const U of o.hooks.filter(L=>!$(L))){const L=z(U,c);typeof L!="string"?i.push(L):U.event==="pre-commit"&&P.push(`${d}: ${L}`)}return{changes:i,warnings:P}}function y(u){const c=C(u);if(!c)return v.eo;const o=c.hooks.filter(({place:i})=>i!=="shared").flatMap(Z);if((0,s.existsSync)(c.launcher)){const i=()=>(0,s.rmSync)(c.launcher);o.push({file:c.launcher,does:"remove it",apply:i})}return{changes:o,warnings:[]}}function D(u){const c=C(u),o=c?.hooks.find(({event:P})=>P==="pre-commit");if(!c||!o)return"This is not a git repository.";if(!$(o))return`${o.file} does not run Taskfence.`;const i=(0,_.cj)((0,s.existsSync)(c.launcher)?(0,s.readFileSync)(c.launcher,"utf8"):"");return i!==void 0&&(0,s.existsSync)(i)?void 0:"The git hook does not know where Taskfence is."}function C({root:u}){const c=(0,f.Wk)(u);if(!c)return;const o=(0,t.Ye)(c.hooks),i=(0,t.nx)((0,t.Ye)(c.common),o)!==void 0,P=(0,t.nx)(u,o)?.endsWith(".husky/_")===!0&&!(0,s.existsSync)(o),w=U=>{if(i)return"private";if(P)return"ignored";const L=(0,t.nx)(u,U);return L===void 0?"shared":(0,M.rO)(u,[L]).size>0?"ignored":"committed"},N=l.map(U=>({event:U,file:(0,h.join)(o,U),place:w((0,h.join)(o,U))}));return{launcher:(0,h.join)(c.common,_.Vg),hooks:N,missingIgnore:P?(0,h.join)(o,".gitignore"):void 0}}var $=({file:u})=>(0,_.En)(K(u)??"")&&S(u),S=u=>(((0,t._N)((0,t.Ye)(u))?.mode??0n)&0o100n)!==0n,j=({file:u,event:c})=>(0,h.join)((0,h.dirname)(u),"..",_.Ui,c);function z(u,c){const{event:o,file:i,place:P}=u,w=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,_.LU)(o)}`;if(P==="shared")return`${i} may serve other repositories, so Taskfence leaves it alone. ${w}`;if(P==="committed"&&!c)return`the repository's own ${o} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const N=X=>G(i,Buffer.from((0,_.su)(o,X),"latin1")),U=(0,t._N)(i);if(!U)return{file:i,does:"create the git hook",apply:()=>N()};const L=U.isFile()?K(i):void 0;if(L!==void 0&&(0,_.En)(L))return{file:i,does:"make the git hook executable",apply:()=>(0,s.chmodSync)(i,493)};if(L!==void 0&&S(i)&&(0,_.EI)(L))return{file:i,does:"run Taskfence after this git hook",apply:()=>N(L)};if(P!=="private")return`${i} is not an executable shell script that Taskfence can add to. ${w}`;const H=()=>{W(u),N((0,_.VK)(o))};return{file:i,does:`keep this git hook in ${_.Ui}, and run Taskfence after it`,apply:H}}function W(u){const[c,o]=[(0,h.dirname)(u.file),j(u)];(0,s.mkdirSync)((0,h.dirname)(o),{recursive:!0}),(0,t._N)(o)&&(0,s.renameSync)(o,`${o}.${Date.now()}`),(0,s.renameSync)(u.file,o);for(const i of(0,s.readdirSync)(c).filter(P=>!/\.sample$|^(pre|post)-commit$/.test(P))){const P=(0,h.join)((0,h.dirname)(o),i);(0,t._N)(P)||(0,s.symlinkSync)((0,h.join)("..",(0,h.basename)(c),i),P)}}function Z(u){const{event:c,file:o}=u,i=(0,t._N)(o)?.isFile()?K(o):void 0;if(i===void 0)return[];const P=(0,_.E5)(i);return P===i?[]:P===void 0?[{file:o,does:"remove it",apply:()=>(0,s.rmSync)(o)}]:P===(0,_.VK)(c)&&(0,t._N)(j(u))?[{file:o,does:"put the earlier hook back",apply:()=>(0,s.renameSync)(j(u),o)}]:[{file:o,does:"take Taskfence out",apply:()=>(0,s.writeFileSync)(o,P,"latin1")}]}function K(u){return(0,t._N)((0,t.Ye)(u))?.isFile()?(0,s.readFileSync)(u,"latin1"):void 0}function G(u,c){(0,s.mkdirSync)((0,h.dirname)(u),{recursive:!0}),(0,m.f)(u,c,(0,h.dirname)(u)),(0,s.chmodSync)(u,493)}}),5626:(function(x,p,n){n.r(p),n.d(p,{doctorCommand:function(){return rn}});var _=n(9449),f=n(7091),M=n(8944),v=n(1328),m=n(6712),t=n(237),R=n(4299),g=n(4680),s=n(3380),T=n(5692),h=n(3127),O=n(3818),l=n(2915),d=n(8091),e=n(857),a=n(7731),y=n(856),D=n(2106),C=n(8240),$=n(5678),S=n(6109),j=n(121),z=n(8776),W=n(8341),Z=n(2713),K=n(2539),G=n(6445),u=n(9261),c=n(3024),o=n.n(c),i=n(6760),P=n.n(i);function w(r,E){const B=(0,m.tj)(E);return[...(0,t.z6)("system",L),...(0,t.z6)("git",H),...(0,t.z6)("ssh-keygen",X),...(0,t.z6)("state",()=>J(r)),...r?U(r):[],...N(r,B,E.length>0)]}function N(r,E,B){const I=E.map(k=>({host:k,checks:(0,t.z6)(k.name,()=>k.installer(k).check(r))})),A=!B&&I.some(({checks:k})=>k.length>0);return I.flatMap(({host:k,checks:F})=>{const V=r&&k.skipsHooksSilently?(0,t.z6)(k.name,()=>on(r,k)):[];if(F.length>0)return[...F,...V];if(A&&!(0,m.Wo)(k))return[];const Y=[`Run \`taskfence install ${k.name}\``,k.installer(k).alternative??[]].flat();return(0,t.z6)(k.name,()=>(A?t.$e:t.CC)(`${k.title} has no Taskfence hooks.`,`${Y.join(", ")}.`))})}function U(r){if(!(0,W.AN)(r)){const E="This project has no .taskfence folder, so its commits carry no evidence.";return(0,t.z6)("project",()=>(0,t.$e)(E,"Run `taskfence init`."))}return[...(0,t.z6)("config",()=>q(r)),...(0,t.z6)("signers",()=>nn(r)),...(0,t.z6)("evidence",()=>tn(r)),...(0,t.z6)("git hook",()=>en(r)),...(0,t.z6)("workflow",()=>sn(r))]}function L(){return process.platform==="win32"?(0,t.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,t.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function H(){const[r="",E,B]=/(\d+)\.(\d+)\S*/.exec((0,K.$YJ)(".",["version"]).toString())??[];return Number(E)>2||Number(E)===2&&Number(B)>=38?(0,t.ok)(`Version ${r}.`):(0,t.CC)(`Version ${r} is too old.`,"Install git 2.38 or newer.")}function X(){return(0,C.jC)("",""),(0,t.ok)("It is installed, and knows signatures.")}function J(r){if(!(0,c.existsSync)((0,W.yp)()))return(0,t.ok)(`${(0,W.yp)()} will be made at the first approval.`);(0,W.We)();const E=r&&(0,e.$4)(r);return!r||!E?(0,t.ok)(`${(0,W.yp)()} is private.`):((0,e.xy)(r,E,(0,a.o_)(r,E)),(0,t.ok)(`${(0,W.yp)()} is private, and the chain of task ${E.id} is whole.`))}function q(r){return(0,e.Z9)(r),(0,t.ok)((0,c.existsSync)((0,i.join)(r.root,K.g2v))?`${K.g2v} is valid.`:"The defaults apply.")}function nn(r){const{root:E}=r,B=(0,i.join)(E,K.V7T),I=(0,c.existsSync)(B)?(0,h.hT)((0,c.readFileSync)(B),K.V7T):void 0,A=(0,y.Rq)(E,"HEAD",(0,D.eR)(E)).base(),k=(A===void 0?void 0:(0,f.T)(E,A,"On the base branch").signers)??I;if(!k)return[];const F=(0,a.Xh)(r);if((0,h.GW)(k,F))return[(0,t.ok)(`${K.V7T} lists your key.`)];const V="so CI will not trust your approvals";if(I&&(0,h.GW)(I,F))return[(0,t.$e)(`The base's ${K.V7T} lacks your line, ${V}.`,"Merge that change first, in a pull request of its own.")];const[Y]=(0,h.be)(k,(0,C.kc)(F)),b=Y?`${K.V7T}:${Y.number}: this line has your key, but its name or options rule out a Taskfence signature now`:`${K.V7T} does not list your key`;return[(0,t.$e)(`${b}, ${V}.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function tn({root:r}){return(0,e.rO)(r,[`${K.uf1}/`]).size===0?[]:[(0,t.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${K.uf1}/\` shows.`)]}function en(r){const E=(0,T._c)(r);if(E===void 0)return(0,t.ok)("Commits pick up the evidence.");const[B]=(0,T.zz)(r,{mayEditCommitted:!0}).warnings;return(0,t.CC)(E,B??"Run `taskfence install git`.")}function sn({root:r}){const E=(0,i.join)(r,(0,i.dirname)(v.XC)),I=[...((0,c.existsSync)(E)?(0,c.readdirSync)(E):[]).map(A=>(0,i.join)(E,A)),(0,i.join)(r,".gitlab-ci.yml")].filter(A=>A!==(0,i.join)(r,v.sg)&&(0,W._N)(A)?.isFile()).map(A=>(0,c.readFileSync)(A,"utf8"));return I.some(A=>A.includes(M.Kx))?(0,t.$e)(M.dS,M.be):I.some(A=>/taskfence/i.test(A))?(0,t.ok)("A workflow names Taskfence."):(0,t.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function on(r,{name:E,title:B}){const I=(0,_.F)(r,E);return I?(0,t.ok)(`The hook last fired in this project at ${I.toISOString().replace(/\.\d+/,"")}.`):(0,t.$e)("The hook has never fired in this project.",`Give ${B} a prompt here, then run this again. If nothing changes, it is skipping the hook.`)}function rn(r,E){const B=(0,c.existsSync)(E.root)?(0,W.t1)(E.root):(0,W.U8)(E.root),I=w(B,r),A=I.every(({status:F})=>F!=="problem"),k=I.flatMap(({name:F,status:V,message:Y,remedy:b})=>{const Q=`${V.padEnd(9)}${F.padEnd(12)}`;return[Q+Y,...b===void 0?[]:[" ".repeat(Q.length)+b]]});(0,G.ZF)(E,{ok:A,checks:I},k),A||(process.exitCode=G.dc.failedCheck)}})};
