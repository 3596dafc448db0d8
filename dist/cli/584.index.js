"use strict";exports.id=584,exports.ids=[584],exports.modules={7714:(function(B,R,n){n.d(R,{Z:function(){return C},h:function(){return v}});var f=n(4372),_=n(9261),D=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,m=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function v(M,e){return(0,_.g7)(M,e).split(`
`).flatMap((E,u)=>{const P=E.trim();if(P===""||P.startsWith("#"))return[];const O=I=>(0,_.Xu)("invalid-signers",{file:e,line:u+1},I,"Replace the line with what `taskfence key` prints."),l=P.match(/(?:"[^"]*"|[^ \t"])+/g)??[],r=l.findIndex((I,F)=>D.test(I)&&l[F+1]?.startsWith("AAAA"));if(r===0)throw O("the line starts with the key, but needs a name or email before it.");if(r===-1||r>2)throw O("the line is not a name, options, key type and key, between spaces.");const d=l[r+1]??"";if(!t(d))throw O("the key is damaged or cut short.");const K=r===2?l[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],x=K.find(I=>!m.test(I));if(x!==void 0)throw O(`OpenSSH has no option ${x}.`);return[{line:P,key:d,isAuthority:K.some(I=>I.toLowerCase()==="cert-authority")}]})}function t(M){const e=Buffer.from(M,"base64");let E=0;for(;E+4<=e.length;)E+=4+e.readUInt32BE(E);return E===e.length&&e.toString("base64")===M}function C(M){const e=new Map,E=({key:u,message:P,signature:O})=>{for(const l of M){const r=l.isAuthority||l.key===u?(0,f.i8)(l.line,P,O):void 0;if(r!==void 0)return r}};return u=>(e.has(u.key)||e.set(u.key,E(u)),e.get(u.key))}}),8376:(function(B,R,n){n.d(R,{$E:function(){return E},Wo:function(){return u},tj:function(){return e}});var f=n(6729),_=n(8091),D=n(685),m=n(9261),v=n(3024),t=n.n(v),C=n(6760),M=n.n(C);function e(O){const l=[...D.Wq,"all"],r=O.find(d=>!l.includes(d));if(r!==void 0)throw new m.z7("unsupported-host",`The host "${r}" is not supported by this release.`,`Name one of: ${l.join(", ")}.`);return O.length===0?f.kZ.filter((d,K)=>K===0||u(d)):f.kZ.filter(({name:d})=>O.includes("all")||O.includes(d))}var E=O=>e(O).map(l=>l.installer(l)),u=({name:O,userFolder:l})=>P(l())||(0,_.jY)(O,void 0);function P(O){try{return(0,v.readdirSync)(O,{withFileTypes:!0}).some(l=>!l.isDirectory()||P((0,C.join)(O,l.name)))}catch{return!1}}}),81:(function(B,R,n){n.d(R,{Su:function(){return K},_c:function(){return x},y9:function(){return r},zz:function(){return d}});var f=n(2915),_=n(8091),D=n(7842),m=n(121),v=n(8776),t=n(8341),C=n(2539),M=n(9261),e=n(3024),E=n.n(e),u=n(6760),P=n.n(u),O=["pre-commit","post-commit"],l="Commits will not pick up the evidence";function r(c){try{if(!(0,t.AN)(c))return;const{changes:a,warnings:s}=d(c,{mayEditCommitted:!1});for(const o of a)o.apply();return s[0]}catch(a){return`${l}: ${(0,M.WE)(a)}`}}function d(c,{mayEditCommitted:a}){const s=I(c);if(!s)return m.eo;const o=[],k=[],U=(0,f.lC)(process.execPath,(0,_.YM)());if(!(((0,C.OkP)()||c.isSandboxed)&&(0,e.existsSync)(s.launcher))&&$(s.launcher)!==Buffer.from(U).toString("latin1")){const W=()=>N(s.launcher,Buffer.from(U));o.push({file:s.launcher,does:"tell the git hooks where Taskfence is",apply:W})}s.missingIgnore&&o.push(...(0,m.dV)(s.missingIgnore,"*","ignore the folder, as husky does").changes);for(const W of s.hooks.filter(T=>!F(T))){const T=z(W,a);typeof T!="string"?o.push(T):W.event==="pre-commit"&&k.push(`${l}: ${T}`)}return{changes:o,warnings:k}}function K(c){const a=I(c);if(!a)return m.eo;const s=a.hooks.filter(({place:o})=>o!=="shared").flatMap(J);if((0,e.existsSync)(a.launcher)){const o=()=>(0,e.rmSync)(a.launcher);s.push({file:a.launcher,does:"remove it",apply:o})}return{changes:s,warnings:[]}}function x(c){const a=I(c),s=a?.hooks.find(({event:k})=>k==="pre-commit");if(!a||!s)return"This is not a git repository.";if(!F(s))return`${s.file} does not run Taskfence.`;const o=(0,f.cj)((0,e.existsSync)(a.launcher)?(0,e.readFileSync)(a.launcher,"utf8"):"");return o!==void 0&&(0,e.existsSync)(o)?void 0:"The git hook does not know where Taskfence is."}function I({root:c}){const a=(0,_.Wk)(c);if(!a)return;const s=(0,t.Ye)(a.hooks),o=(0,t.nx)((0,t.Ye)(a.common),s)!==void 0,k=(0,t.nx)(c,s)?.endsWith(".husky/_")===!0&&!(0,e.existsSync)(s),U=W=>{if(o)return"private";if(k)return"ignored";const T=(0,t.nx)(c,W);return T===void 0?"shared":(0,D.rO)(c,[T]).size>0?"ignored":"committed"},S=O.map(W=>({event:W,file:(0,u.join)(s,W),place:U((0,u.join)(s,W))}));return{launcher:(0,u.join)(a.common,f.Vg),hooks:S,missingIgnore:k?(0,u.join)(s,".gitignore"):void 0}}var F=({file:c})=>(0,f.En)($(c)??"")&&V(c),V=c=>(((0,t._N)((0,t.Ye)(c))?.mode??0n)&0o100n)!==0n,w=({file:c,event:a})=>(0,u.join)((0,u.dirname)(c),"..",f.Ui,a);function z(c,a){const{event:s,file:o,place:k}=c,U=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,f.LU)(s)}`;if(k==="shared")return`${o} may serve other repositories, so Taskfence leaves it alone. ${U}`;if(k==="committed"&&!a)return`the repository's own ${s} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const S=G=>N(o,Buffer.from((0,f.su)(s,G),"latin1")),W=(0,t._N)(o);if(!W)return{file:o,does:"create the git hook",apply:()=>S()};const T=W.isFile()?$(o):void 0;if(T!==void 0&&(0,f.En)(T))return{file:o,does:"make the git hook executable",apply:()=>(0,e.chmodSync)(o,493)};if(T!==void 0&&V(o)&&(0,f.EI)(T))return{file:o,does:"run Taskfence after this git hook",apply:()=>S(T)};if(k!=="private")return`${o} is not an executable shell script that Taskfence can add to. ${U}`;const Z=()=>{L(c),S((0,f.VK)(s))};return{file:o,does:`keep this git hook in ${f.Ui}, and run Taskfence after it`,apply:Z}}function L(c){const[a,s]=[(0,u.dirname)(c.file),w(c)];(0,e.mkdirSync)((0,u.dirname)(s),{recursive:!0}),(0,t._N)(s)&&(0,e.renameSync)(s,`${s}.${Date.now()}`),(0,e.renameSync)(c.file,s);for(const o of(0,e.readdirSync)(a).filter(k=>!/\.sample$|^(pre|post)-commit$/.test(k))){const k=(0,u.join)((0,u.dirname)(s),o);(0,t._N)(k)||(0,e.symlinkSync)((0,u.join)("..",(0,u.basename)(a),o),k)}}function J(c){const{event:a,file:s}=c,o=(0,t._N)(s)?.isFile()?$(s):void 0;if(o===void 0)return[];const k=(0,f.E5)(o);return k===o?[]:k===void 0?[{file:s,does:"remove it",apply:()=>(0,e.rmSync)(s)}]:k===(0,f.VK)(a)&&(0,t._N)(w(c))?[{file:s,does:"put the earlier hook back",apply:()=>(0,e.renameSync)(w(c),s)}]:[{file:s,does:"take Taskfence out",apply:()=>(0,e.writeFileSync)(s,k,"latin1")}]}function $(c){return(0,t._N)((0,t.Ye)(c))?.isFile()?(0,e.readFileSync)(c,"latin1"):void 0}function N(c,a){(0,e.mkdirSync)((0,u.dirname)(c),{recursive:!0}),(0,v.f)(c,a,(0,u.dirname)(c)),(0,e.chmodSync)(c,493)}}),2915:(function(B,R,n){n.d(R,{E5:function(){return u},EI:function(){return e},En:function(){return M},LU:function(){return t},Ui:function(){return D},VK:function(){return P},Vg:function(){return _},cj:function(){return l},lC:function(){return O},su:function(){return E}});var f=n(9261),_="taskfence/hook",D="hooks.before-taskfence",m=`#!/bin/sh
`,v=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function t(r){return`t="$(git rev-parse --git-common-dir)/${_}"; [ ! -f "$t" ] || sh "$t" ${r} || true`}function C(r){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${t(r)}
  exit 0
fi
# taskfence: end
`}var M=r=>r.includes(`/${_}"`);function e(r){return r.includes("\0")?!1:!r.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(r)}function E(r,d=m){const K=d.startsWith("#!")?d.indexOf(`
`)+1:0;return d.slice(0,K)+C(r)+d.slice(K)}function u(r){const d=r.replace(v,"");return d===m?void 0:d}function P(r){return`${m}kept="$(dirname "$0")/../${D}/${r}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function O(r,d){return`${m}# Written by Taskfence, and written again at each approval.
node=${(0,f.r7)(r)}
bundle=${(0,f.r7)(d)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function l(r){const d=/^bundle=(.+)$/m.exec(r)?.[1];return d?.startsWith("'")?d.slice(1,-1).replaceAll("'\\''","'"):d}}),1316:(function(B,R,n){n.d(R,{VE:function(){return m},XC:function(){return v},Y$:function(){return M},_Q:function(){return C},sg:function(){return t}});var f=n(8311),_=n(2539),D=n(685),m=e=>e===_.g2v||e===_.V7T,v=".github/workflows/taskfence.yml",t=".github/workflows/taskfence-accept.yml",C=(0,f.pu)([_.g2v,_.V7T,...D.HX,...D.g3,".github/workflows/**",".gitlab-ci.yml"]);function M(e){return m(e)||[...D.HX,v,t].includes(e)}}),764:(function(B,R,n){n.d(R,{DV:function(){return E},Kx:function(){return v},be:function(){return C},dS:function(){return t},xg:function(){return e}});var f=n(1316),_=n(121),D=n(9261),m=`name: Taskfence accept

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
`,v="OWNER/taskfence@v0",t=`${f.XC} names the placeholder ${v}, and cannot run until it is replaced.`,C="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",M=u=>`name: Taskfence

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
      - uses: ${u}
`;function e(u,P){if(P!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(P))throw new D.z7("usage",`"${P}" does not name an Action.`,"Give it as owner/repo@ref.");const O=(0,_.g7)(u,f.XC),l=(0,_.yR)(O),r=(l??M(v)).replaceAll(v,P??v);if(P!==void 0&&!r.includes(P))return{..._.eo,warnings:[`${f.XC} names another Action, and was left as it is.`]};const{changes:d}=(0,_.dV)(O,r,l===void 0?"audit each pull request":`use ${P}`);return{changes:d,warnings:r.includes(v)?[`${t} ${C}`]:[]}}function E(u){const P=(0,_.g7)(u,f.sg);return(0,_.dV)(P,(0,_.yR)(P)??m,"re-run the check when someone accepts its findings")}}),9449:(function(B,R,n){n.d(R,{F:function(){return M},b:function(){return C}});var f=n(8341),_=n(3024),D=n.n(_),m=n(6760),v=n.n(m),t=({store:e},E)=>(0,m.join)(e,`fired-${E}`);function C(e,E){try{(0,_.existsSync)(e.store)||(0,f.hG)(e),(0,_.writeFileSync)(t(e,E),"",{mode:384})}catch{}}function M(e,E){return(0,_.statSync)(t(e,E),{throwIfNoEntry:!1})?.mtime}}),301:(function(B,R,n){n.d(R,{L:function(){return v},y:function(){return t}});var f=n(8004),_=n(2539),D=n(8161),m=n.n(D);function v(C){const M=(0,f.kc)((0,f.Xh)(C)),E=((0,_.gGi)(C?.root??".",["config","user.email"])||(0,D.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${E} namespaces="${_.CU9}" ${M}`,principal:E,publicKey:M}}function t({publicKey:C},M){return M.some(({key:e})=>C.endsWith(` ${e}`))}}),4584:(function(B,R,n){n.r(R),n.d(R,{doctorCommand:function(){return rn}});var f=n(9449),_=n(764),D=n(301),m=n(1316),v=n(8376),t=n(6729),C=n(1980),M=n(6037),e=n(3261),E=n(81),u=n(7714),P=n(3818),O=n(2915),l=n(8091),r=n(7842),d=n(8004),K=n(104),x=n(8311),I=n(4372),F=n(5678),V=n(6109),w=n(121),z=n(8776),L=n(8341),J=n(2713),$=n(2539),N=n(6445),c=n(9261),a=n(3024),s=n.n(a),o=n(6760),k=n.n(o);function U(i,h){const A=(0,v.tj)(h);return[...(0,t.z6)("system",T),...(0,t.z6)("git",Z),...(0,t.z6)("ssh-keygen",G),...(0,t.z6)("state",()=>Q(i)),...i?W(i):[],...S(i,A,h.length>0)]}function S(i,h,A){const p=h.map(g=>({host:g,checks:(0,t.z6)(g.name,()=>g.installer(g).check(i))})),y=!A&&p.some(({checks:g})=>g.length>0);return p.flatMap(({host:g,checks:j})=>{const H=i&&g.skipsHooksSilently?(0,t.z6)(g.name,()=>on(i,g)):[];if(j.length>0)return[...j,...H];if(y&&!(0,v.Wo)(g))return[];const Y=[`Run \`taskfence install ${g.name}\``,g.installer(g).alternative??[]].flat();return(0,t.z6)(g.name,()=>(y?t.$e:t.CC)(`${g.title} has no Taskfence hooks.`,`${Y.join(", ")}.`))})}function W(i){if(!(0,L.AN)(i)){const h="This project has no .taskfence folder, so its commits carry no evidence.";return(0,t.z6)("project",()=>(0,t.$e)(h,"Run `taskfence init`."))}return[...(0,t.z6)("config",()=>q(i)),...(0,t.z6)("signers",()=>nn(i)),...(0,t.z6)("evidence",()=>tn(i)),...(0,t.z6)("git hook",()=>en(i)),...(0,t.z6)("workflow",()=>sn(i))]}function T(){return process.platform==="win32"?(0,t.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,t.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function Z(){const[i="",h,A]=/(\d+)\.(\d+)\S*/.exec((0,$.$YJ)(".",["version"]).toString())??[];return Number(h)>2||Number(h)===2&&Number(A)>=38?(0,t.ok)(`Version ${i}.`):(0,t.CC)(`Version ${i} is too old.`,"Install git 2.38 or newer.")}function G(){return(0,I.jC)("",""),(0,t.ok)("It is installed, and knows signatures.")}function Q(i){if(!(0,a.existsSync)((0,L.yp)()))return(0,t.ok)(`${(0,L.yp)()} will be made at the first approval.`);(0,L.We)();const h=i&&(0,r.$4)(i);return!i||!h?(0,t.ok)(`${(0,L.yp)()} is private.`):((0,r.xy)(i,h,(0,d.o_)(i,h)),(0,t.ok)(`${(0,L.yp)()} is private, and the chain of task ${h.id} is whole.`))}function q(i){return(0,r.Z9)(i),(0,t.ok)((0,a.existsSync)((0,o.join)(i.root,$.g2v))?`${$.g2v} is valid.`:"The defaults apply.")}function nn(i){const h=(0,o.join)(i.root,$.V7T);if(!(0,a.existsSync)(h))return[];const A=(0,u.h)((0,a.readFileSync)(h),$.V7T);return(0,D.y)((0,D.L)(i),A)?[(0,t.ok)(`${$.V7T} lists your key.`)]:[(0,t.$e)(`${$.V7T} does not list your key, so CI may not trust your approvals.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function tn({root:i}){return(0,r.rO)(i,[`${$.uf1}/`]).size===0?[]:[(0,t.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${$.uf1}/\` shows.`)]}function en(i){const h=(0,E._c)(i);if(h===void 0)return(0,t.ok)("Commits pick up the evidence.");const[A]=(0,E.zz)(i,{mayEditCommitted:!0}).warnings;return(0,t.CC)(h,A??"Run `taskfence install git`.")}function sn({root:i}){const h=(0,o.join)(i,(0,o.dirname)(m.XC)),p=[...((0,a.existsSync)(h)?(0,a.readdirSync)(h):[]).map(y=>(0,o.join)(h,y)),(0,o.join)(i,".gitlab-ci.yml")].filter(y=>y!==(0,o.join)(i,m.sg)&&(0,L._N)(y)?.isFile()).map(y=>(0,a.readFileSync)(y,"utf8"));return p.some(y=>y.includes(_.Kx))?(0,t.$e)(_.dS,_.be):p.some(y=>/taskfence/i.test(y))?(0,t.ok)("A workflow names Taskfence."):(0,t.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function on(i,{name:h,title:A}){const p=(0,f.F)(i,h);return p?(0,t.ok)(`The hook last fired in this project at ${p.toISOString().replace(/\.\d+/,"")}.`):(0,t.$e)("The hook has never fired in this project.",`Give ${A} a prompt here, then run this again. If nothing changes, it is skipping the hook.`)}function rn(i,h){const A=(0,a.existsSync)(h.root)?(0,L.t1)(h.root):(0,L.U8)(h.root),p=U(A,i),y=p.every(({status:j})=>j!=="problem"),g=p.flatMap(({name:j,status:H,message:Y,remedy:b})=>{const X=`${H.padEnd(9)}${j.padEnd(12)}`;return[X+Y,...b===void 0?[]:[" ".repeat(X.length)+b]]});(0,N.ZF)(h,{ok:y,checks:p},g),y||(process.exitCode=N.dc.failedCheck)}})};
