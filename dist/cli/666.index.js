"use strict";exports.id=666,exports.ids=[666],exports.modules={8267:(function(B,C,n){n.d(C,{$E:function(){return E},Wo:function(){return u},tj:function(){return e}});var f=n(6647),_=n(9215),D=n(685),m=n(9261),v=n(3024),t=n.n(v),g=n(6760),M=n.n(g);function e(O){const l=[...D.Wq,"all"],r=O.find(d=>!l.includes(d));if(r!==void 0)throw new m.z7("unsupported-host",`The host "${r}" is not supported by this release.`,`Name one of: ${l.join(", ")}.`);return O.length===0?f.kZ.filter((d,U)=>U===0||u(d)):f.kZ.filter(({name:d})=>O.includes("all")||O.includes(d))}var E=O=>e(O).map(l=>l.installer(l)),u=({name:O,userFolder:l})=>P(l())||(0,_.jY)(O,void 0);function P(O){try{return(0,v.readdirSync)(O,{withFileTypes:!0}).some(l=>!l.isDirectory()||P((0,g.join)(O,l.name)))}catch{return!1}}}),9058:(function(B,C,n){n.d(C,{L:function(){return v},y:function(){return t}});var f=n(8283),_=n(3700),D=n(8161),m=n.n(D);function v(g){const M=(0,f.kc)((0,f.Xh)(g)),E=((0,_.gG)(g?.root??".",["config","user.email"])||(0,D.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${E} namespaces="${_.CU}" ${M}`,principal:E,publicKey:M}}function t({publicKey:g},M){return M.some(({key:e})=>g.endsWith(` ${e}`))}}),456:(function(B,C,n){n.d(C,{VE:function(){return m},XC:function(){return v},Y$:function(){return M},_Q:function(){return g},sg:function(){return t}});var f=n(3433),_=n(3700),D=n(685),m=e=>e===_.g2||e===_.V7,v=".github/workflows/taskfence.yml",t=".github/workflows/taskfence-accept.yml",g=(0,f.pu)([_.g2,_.V7,...D.HX,...D.g3,".github/workflows/**",".gitlab-ci.yml"]);function M(e){return m(e)||[...D.HX,v,t].includes(e)}}),3734:(function(B,C,n){n.d(C,{Su:function(){return U},_c:function(){return F},y9:function(){return r},zz:function(){return d}});var f=n(2915),_=n(9215),D=n(2791),m=n(8074),v=n(9808),t=n(7515),g=n(3700),M=n(9261),e=n(3024),E=n.n(e),u=n(6760),P=n.n(u),O=["pre-commit","post-commit"],l="Commits will not pick up the evidence";function r(c){try{if(!(0,t.AN)(c))return;const{changes:a,warnings:s}=d(c,{mayEditCommitted:!1});for(const o of a)o.apply();return s[0]}catch(a){return`${l}: ${(0,M.WE)(a)}`}}function d(c,{mayEditCommitted:a}){const s=p(c);if(!s)return m.eo;const o=[],k=[],K=(0,f.lC)(process.execPath,(0,_.YM)());if(!(((0,g.Ok)()||c.isSandboxed)&&(0,e.existsSync)(s.launcher))&&R(s.launcher)!==Buffer.from(K).toString("latin1")){const $=()=>N(s.launcher,Buffer.from(K));o.push({file:s.launcher,does:"tell the git hooks where Taskfence is",apply:$})}s.missingIgnore&&o.push(...(0,m.dV)(s.missingIgnore,"*","ignore the folder, as husky does").changes);for(const $ of s.hooks.filter(A=>!x(A))){const A=Q($,a);typeof A!="string"?o.push(A):$.event==="pre-commit"&&k.push(`${l}: ${A}`)}return{changes:o,warnings:k}}function U(c){const a=p(c);if(!a)return m.eo;const s=a.hooks.filter(({place:o})=>o!=="shared").flatMap(X);if((0,e.existsSync)(a.launcher)){const o=()=>(0,e.rmSync)(a.launcher);s.push({file:a.launcher,does:"remove it",apply:o})}return{changes:s,warnings:[]}}function F(c){const a=p(c),s=a?.hooks.find(({event:k})=>k==="pre-commit");if(!a||!s)return"This is not a git repository.";if(!x(s))return`${s.file} does not run Taskfence.`;const o=(0,f.cj)((0,e.existsSync)(a.launcher)?(0,e.readFileSync)(a.launcher,"utf8"):"");return o!==void 0&&(0,e.existsSync)(o)?void 0:"The git hook does not know where Taskfence is."}function p({root:c}){const a=(0,_.Wk)(c);if(!a)return;const s=(0,t.Ye)(a.hooks),o=(0,t.nx)((0,t.Ye)(a.common),s)!==void 0,k=(0,t.nx)(c,s)?.endsWith(".husky/_")===!0&&!(0,e.existsSync)(s),K=$=>{if(o)return"private";if(k)return"ignored";const A=(0,t.nx)(c,$);return A===void 0?"shared":(0,D.rO)(c,[A]).size>0?"ignored":"committed"},S=O.map($=>({event:$,file:(0,u.join)(s,$),place:K((0,u.join)(s,$))}));return{launcher:(0,u.join)(a.common,f.Vg),hooks:S,missingIgnore:k?(0,u.join)(s,".gitignore"):void 0}}var x=({file:c})=>(0,f.En)(R(c)??"")&&H(c),H=c=>(((0,t._N)((0,t.Ye)(c))?.mode??0n)&0o100n)!==0n,w=({file:c,event:a})=>(0,u.join)((0,u.dirname)(c),"..",f.Ui,a);function Q(c,a){const{event:s,file:o,place:k}=c,K=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,f.LU)(s)}`;if(k==="shared")return`${o} may serve other repositories, so Taskfence leaves it alone. ${K}`;if(k==="committed"&&!a)return`the repository's own ${s} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const S=z=>N(o,Buffer.from((0,f.su)(s,z),"latin1")),$=(0,t._N)(o);if(!$)return{file:o,does:"create the git hook",apply:()=>S()};const A=$.isFile()?R(o):void 0;if(A!==void 0&&(0,f.En)(A))return{file:o,does:"make the git hook executable",apply:()=>(0,e.chmodSync)(o,493)};if(A!==void 0&&H(o)&&(0,f.EI)(A))return{file:o,does:"run Taskfence after this git hook",apply:()=>S(A)};if(k!=="private")return`${o} is not an executable shell script that Taskfence can add to. ${K}`;const V=()=>{I(c),S((0,f.VK)(s))};return{file:o,does:`keep this git hook in ${f.Ui}, and run Taskfence after it`,apply:V}}function I(c){const[a,s]=[(0,u.dirname)(c.file),w(c)];(0,e.mkdirSync)((0,u.dirname)(s),{recursive:!0}),(0,t._N)(s)&&(0,e.renameSync)(s,`${s}.${Date.now()}`),(0,e.renameSync)(c.file,s);for(const o of(0,e.readdirSync)(a).filter(k=>!/\.sample$|^(pre|post)-commit$/.test(k))){const k=(0,u.join)((0,u.dirname)(s),o);(0,t._N)(k)||(0,e.symlinkSync)((0,u.join)("..",(0,u.basename)(a),o),k)}}function X(c){const{event:a,file:s}=c,o=(0,t._N)(s)?.isFile()?R(s):void 0;if(o===void 0)return[];const k=(0,f.E5)(o);return k===o?[]:k===void 0?[{file:s,does:"remove it",apply:()=>(0,e.rmSync)(s)}]:k===(0,f.VK)(a)&&(0,t._N)(w(c))?[{file:s,does:"put the earlier hook back",apply:()=>(0,e.renameSync)(w(c),s)}]:[{file:s,does:"take Taskfence out",apply:()=>(0,e.writeFileSync)(s,k,"latin1")}]}function R(c){return(0,t._N)((0,t.Ye)(c))?.isFile()?(0,e.readFileSync)(c,"latin1"):void 0}function N(c,a){(0,e.mkdirSync)((0,u.dirname)(c),{recursive:!0}),(0,v.f)(c,a,(0,u.dirname)(c)),(0,e.chmodSync)(c,493)}}),1994:(function(B,C,n){n.d(C,{DV:function(){return E},Kx:function(){return v},be:function(){return g},dS:function(){return t},xg:function(){return e}});var f=n(456),_=n(8074),D=n(9261),m=`name: Taskfence accept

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
`,v="OWNER/taskfence@v0",t=`${f.XC} names the placeholder ${v}, and cannot run until it is replaced.`,g="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",M=u=>`name: Taskfence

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
`;function e(u,P){if(P!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(P))throw new D.z7("usage",`"${P}" does not name an Action.`,"Give it as owner/repo@ref.");const O=(0,_.g7)(u,f.XC),l=(0,_.yR)(O),r=(l??M(v)).replaceAll(v,P??v);if(P!==void 0&&!r.includes(P))return{..._.eo,warnings:[`${f.XC} names another Action, and was left as it is.`]};const{changes:d}=(0,_.dV)(O,r,l===void 0?"audit each pull request":`use ${P}`);return{changes:d,warnings:r.includes(v)?[`${t} ${g}`]:[]}}function E(u){const P=(0,_.g7)(u,f.sg);return(0,_.dV)(P,(0,_.yR)(P)??m,"re-run the check when someone accepts its findings")}}),854:(function(B,C,n){n.d(C,{F:function(){return M},b:function(){return g}});var f=n(7515),_=n(3024),D=n.n(_),m=n(6760),v=n.n(m),t=({store:e},E)=>(0,m.join)(e,`fired-${E}`);function g(e,E){try{(0,_.existsSync)(e.store)||(0,f.hG)(e),(0,_.writeFileSync)(t(e,E),"",{mode:384})}catch{}}function M(e,E){return(0,_.statSync)(t(e,E),{throwIfNoEntry:!1})?.mtime}}),2915:(function(B,C,n){n.d(C,{E5:function(){return u},EI:function(){return e},En:function(){return M},LU:function(){return t},Ui:function(){return D},VK:function(){return P},Vg:function(){return _},cj:function(){return l},lC:function(){return O},su:function(){return E}});var f=n(9261),_="taskfence/hook",D="hooks.before-taskfence",m=`#!/bin/sh
`,v=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function t(r){return`t="$(git rev-parse --git-common-dir)/${_}"; [ ! -f "$t" ] || sh "$t" ${r} || true`}function g(r){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${t(r)}
  exit 0
fi
# taskfence: end
`}var M=r=>r.includes(`/${_}"`);function e(r){return r.includes("\0")?!1:!r.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(r)}function E(r,d=m){const U=d.startsWith("#!")?d.indexOf(`
`)+1:0;return d.slice(0,U)+g(r)+d.slice(U)}function u(r){const d=r.replace(v,"");return d===m?void 0:d}function P(r){return`${m}kept="$(dirname "$0")/../${D}/${r}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function O(r,d){return`${m}# Written by Taskfence, and written again at each approval.
node=${(0,f.r7)(r)}
bundle=${(0,f.r7)(d)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function l(r){const d=/^bundle=(.+)$/m.exec(r)?.[1];return d?.startsWith("'")?d.slice(1,-1).replaceAll("'\\''","'"):d}}),5546:(function(B,C,n){n.d(C,{Z:function(){return g},h:function(){return v}});var f=n(5675),_=n(9261),D=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,m=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function v(M,e){return(0,_.g7)(M,e).split(`
`).flatMap((E,u)=>{const P=E.trim();if(P===""||P.startsWith("#"))return[];const O=p=>(0,_.Xu)("invalid-signers",{file:e,line:u+1},p,"Replace the line with what `taskfence key` prints."),l=P.match(/(?:"[^"]*"|[^ \t"])+/g)??[],r=l.findIndex((p,x)=>D.test(p)&&l[x+1]?.startsWith("AAAA"));if(r===0)throw O("the line starts with the key, but needs a name or email before it.");if(r===-1||r>2)throw O("the line is not a name, options, key type and key, between spaces.");const d=l[r+1]??"";if(!t(d))throw O("the key is damaged or cut short.");const U=r===2?l[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],F=U.find(p=>!m.test(p));if(F!==void 0)throw O(`OpenSSH has no option ${F}.`);return[{line:P,key:d,isAuthority:U.some(p=>p.toLowerCase()==="cert-authority")}]})}function t(M){const e=Buffer.from(M,"base64");let E=0;for(;E+4<=e.length;)E+=4+e.readUInt32BE(E);return E===e.length&&e.toString("base64")===M}function g(M){const e=new Map,E=({key:u,message:P,signature:O})=>{for(const l of M){const r=l.isAuthority||l.key===u?(0,f.i8)(l.line,P,O):void 0;if(r!==void 0)return r}};return u=>(e.has(u.key)||e.set(u.key,E(u)),e.get(u.key))}}),4666:(function(B,C,n){n.r(C),n.d(C,{doctorCommand:function(){return rn}});var f=n(854),_=n(1994),D=n(9058),m=n(456),v=n(8267),t=n(6647),g=n(7851),M=n(2221),e=n(8094),E=n(3734),u=n(5546),P=n(5715),O=n(2915),l=n(9215),r=n(2791),d=n(8283),U=n(6376),F=n(3433),p=n(5675),x=n(5678),H=n(6109),w=n(8074),Q=n(9808),I=n(7515),X=n(2870),R=n(3700),N=n(6445),c=n(9261),a=n(3024),s=n.n(a),o=n(6760),k=n.n(o);function K(i,h){const W=(0,v.tj)(h);return[...(0,t.z6)("system",A),...(0,t.z6)("git",V),...(0,t.z6)("ssh-keygen",z),...(0,t.z6)("state",()=>J(i)),...i?$(i):[],...S(i,W,h.length>0)]}function S(i,h,W){const L=h.map(y=>({host:y,checks:(0,t.z6)(y.name,()=>y.installer(y).check(i))})),T=!W&&L.some(({checks:y})=>y.length>0);return L.flatMap(({host:y,checks:j})=>{const G=i&&y.skipsHooksSilently?(0,t.z6)(y.name,()=>on(i,y)):[];if(j.length>0)return[...j,...G];if(T&&!(0,v.Wo)(y))return[];const Y=[`Run \`taskfence install ${y.name}\``,y.installer(y).alternative??[]].flat();return(0,t.z6)(y.name,()=>(T?t.$e:t.CC)(`${y.title} has no Taskfence hooks.`,`${Y.join(", ")}.`))})}function $(i){if(!(0,I.AN)(i)){const h="This project has no .taskfence folder, so its commits carry no evidence.";return(0,t.z6)("project",()=>(0,t.$e)(h,"Run `taskfence init`."))}return[...(0,t.z6)("config",()=>q(i)),...(0,t.z6)("signers",()=>nn(i)),...(0,t.z6)("evidence",()=>tn(i)),...(0,t.z6)("git hook",()=>en(i)),...(0,t.z6)("workflow",()=>sn(i))]}function A(){return process.platform==="win32"?(0,t.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,t.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function V(){const[i="",h,W]=/(\d+)\.(\d+)\S*/.exec((0,R.$Y)(".",["version"]).toString())??[];return Number(h)>2||Number(h)===2&&Number(W)>=38?(0,t.ok)(`Version ${i}.`):(0,t.CC)(`Version ${i} is too old.`,"Install git 2.38 or newer.")}function z(){return(0,p.jC)("",""),(0,t.ok)("It is installed, and knows signatures.")}function J(i){if(!(0,a.existsSync)((0,I.yp)()))return(0,t.ok)(`${(0,I.yp)()} will be made at the first approval.`);(0,I.We)();const h=i&&(0,r.$4)(i);return!i||!h?(0,t.ok)(`${(0,I.yp)()} is private.`):((0,r.xy)(i,h,(0,d.o_)(i,h)),(0,t.ok)(`${(0,I.yp)()} is private, and the chain of task ${h.id} is whole.`))}function q(i){return(0,r.Z9)(i),(0,t.ok)((0,a.existsSync)((0,o.join)(i.root,R.g2))?`${R.g2} is valid.`:"The defaults apply.")}function nn(i){const h=(0,o.join)(i.root,R.V7);if(!(0,a.existsSync)(h))return[];const W=(0,u.h)((0,a.readFileSync)(h),R.V7);return(0,D.y)((0,D.L)(i),W)?[(0,t.ok)(`${R.V7} lists your key.`)]:[(0,t.$e)(`${R.V7} does not list your key, so CI may not trust your approvals.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function tn({root:i}){return(0,r.rO)(i,[`${R.uf}/`]).size===0?[]:[(0,t.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${R.uf}/\` shows.`)]}function en(i){const h=(0,E._c)(i);if(h===void 0)return(0,t.ok)("Commits pick up the evidence.");const[W]=(0,E.zz)(i,{mayEditCommitted:!0}).warnings;return(0,t.CC)(h,W??"Run `taskfence install git`.")}function sn({root:i}){const h=(0,o.join)(i,(0,o.dirname)(m.XC)),L=[...((0,a.existsSync)(h)?(0,a.readdirSync)(h):[]).map(T=>(0,o.join)(h,T)),(0,o.join)(i,".gitlab-ci.yml")].filter(T=>T!==(0,o.join)(i,m.sg)&&(0,I._N)(T)?.isFile()).map(T=>(0,a.readFileSync)(T,"utf8"));return L.some(T=>T.includes(_.Kx))?(0,t.$e)(_.dS,_.be):L.some(T=>/taskfence/i.test(T))?(0,t.ok)("A workflow names Taskfence."):(0,t.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function on(i,{name:h,title:W}){const L=(0,f.F)(i,h);return L?(0,t.ok)(`The hook last fired in this project at ${L.toISOString().replace(/\.\d+/,"")}.`):(0,t.$e)("The hook has never fired in this project.",`Give ${W} a prompt here, then run this again. If nothing changes, it is skipping the hook.`)}function rn(i,h){const W=(0,a.existsSync)(h.root)?(0,I.t1)(h.root):(0,I.U8)(h.root),L=K(W,i),T=L.every(({status:j})=>j!=="problem"),y=L.flatMap(({name:j,status:G,message:Y,remedy:Z})=>{const b=`${G.padEnd(9)}${j.padEnd(12)}`;return[b+Y,...Z===void 0?[]:[" ".repeat(b.length)+Z]]});(0,N.ZF)(h,{ok:T,checks:L},y),T||(process.exitCode=N.dc.failedCheck)}})};
