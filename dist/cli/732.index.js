"use strict";exports.id=732,exports.ids=[732],exports.modules={8223:(function(B,C,n){n.d(C,{$E:function(){return E},Wo:function(){return u},tj:function(){return e}});var _=n(5935),f=n(2551),D=n(685),m=n(9261),v=n(3024),t=n.n(v),g=n(6760),k=n.n(g);function e(O){const l=[...D.Wq,"all"],r=O.find(d=>!l.includes(d));if(r!==void 0)throw new m.z7("unsupported-host",`The host "${r}" is not supported by this release.`,`Name one of: ${l.join(", ")}.`);return O.length===0?_.kZ.filter((d,I)=>I===0||u(d)):_.kZ.filter(({name:d})=>O.includes("all")||O.includes(d))}var E=O=>e(O).map(l=>l.installer(l)),u=({name:O,userFolder:l})=>P(l())||(0,f.jY)(O,void 0);function P(O){try{return(0,v.readdirSync)(O,{withFileTypes:!0}).some(l=>!l.isDirectory()||P((0,g.join)(O,l.name)))}catch{return!1}}}),1576:(function(B,C,n){n.d(C,{VE:function(){return m},XC:function(){return v},Y$:function(){return k},_Q:function(){return g},sg:function(){return t}});var _=n(4823),f=n(3700),D=n(685),m=e=>e===f.g2||e===f.V7,v=".github/workflows/taskfence.yml",t=".github/workflows/taskfence-accept.yml",g=(0,_.pu)([f.g2,f.V7,...D.HX,...D.g3,".github/workflows/**",".gitlab-ci.yml"]);function k(e){return m(e)||[...D.HX,v,t].includes(e)}}),854:(function(B,C,n){n.d(C,{F:function(){return k},b:function(){return g}});var _=n(7515),f=n(3024),D=n.n(f),m=n(6760),v=n.n(m),t=({store:e},E)=>(0,m.join)(e,`fired-${E}`);function g(e,E){try{(0,f.existsSync)(e.store)||(0,_.hG)(e),(0,f.writeFileSync)(t(e,E),"",{mode:384})}catch{}}function k(e,E){return(0,f.statSync)(t(e,E),{throwIfNoEntry:!1})?.mtime}}),9898:(function(B,C,n){n.d(C,{L:function(){return v},y:function(){return t}});var _=n(8710),f=n(3700),D=n(8161),m=n.n(D);function v(g){const k=(0,_.kc)((0,_.Xh)(g)),E=((0,f.gG)(g?.root??".",["config","user.email"])||(0,D.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${E} namespaces="${f.CU}" ${k}`,principal:E,publicKey:k}}function t({publicKey:g},k){return k.some(({key:e})=>g.endsWith(` ${e}`))}}),2915:(function(B,C,n){n.d(C,{E5:function(){return u},EI:function(){return e},En:function(){return k},LU:function(){return t},Ui:function(){return D},VK:function(){return P},Vg:function(){return f},cj:function(){return l},lC:function(){return O},su:function(){return E}});var _=n(9261),f="taskfence/hook",D="hooks.before-taskfence",m=`#!/bin/sh
`,v=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function t(r){return`t="$(git rev-parse --git-common-dir)/${f}"; [ ! -f "$t" ] || sh "$t" ${r} || true`}function g(r){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${t(r)}
  exit 0
fi
# taskfence: end
`}var k=r=>r.includes(`/${f}"`);function e(r){return r.includes("\0")?!1:!r.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(r)}function E(r,d=m){const I=d.startsWith("#!")?d.indexOf(`
`)+1:0;return d.slice(0,I)+g(r)+d.slice(I)}function u(r){const d=r.replace(v,"");return d===m?void 0:d}function P(r){return`${m}kept="$(dirname "$0")/../${D}/${r}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function O(r,d){return`${m}# Written by Taskfence, and written again at each approval.
node=${(0,_.r7)(r)}
bundle=${(0,_.r7)(d)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function l(r){const d=/^bundle=(.+)$/m.exec(r)?.[1];return d?.startsWith("'")?d.slice(1,-1).replaceAll("'\\''","'"):d}}),5546:(function(B,C,n){n.d(C,{Z:function(){return g},h:function(){return v}});var _=n(5675),f=n(9261),D=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,m=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function v(k,e){return(0,f.g7)(k,e).split(`
`).flatMap((E,u)=>{const P=E.trim();if(P===""||P.startsWith("#"))return[];const O=L=>(0,f.Xu)("invalid-signers",{file:e,line:u+1},L,"Replace the line with what `taskfence key` prints."),l=P.match(/(?:"[^"]*"|[^ \t"])+/g)??[],r=l.findIndex((L,x)=>D.test(L)&&l[x+1]?.startsWith("AAAA"));if(r===0)throw O("the line starts with the key, but needs a name or email before it.");if(r===-1||r>2)throw O("the line is not a name, options, key type and key, between spaces.");const d=l[r+1]??"";if(!t(d))throw O("the key is damaged or cut short.");const I=r===2?l[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],F=I.find(L=>!m.test(L));if(F!==void 0)throw O(`OpenSSH has no option ${F}.`);return[{line:P,key:d,isAuthority:I.some(L=>L.toLowerCase()==="cert-authority")}]})}function t(k){const e=Buffer.from(k,"base64");let E=0;for(;E+4<=e.length;)E+=4+e.readUInt32BE(E);return E===e.length&&e.toString("base64")===k}function g(k){const e=new Map,E=({key:u,message:P,signature:O})=>{for(const l of k){const r=l.isAuthority||l.key===u?(0,_.i8)(l.line,P,O):void 0;if(r!==void 0)return r}};return u=>(e.has(u.key)||e.set(u.key,E(u)),e.get(u.key))}}),9784:(function(B,C,n){n.d(C,{DV:function(){return E},Kx:function(){return v},be:function(){return g},dS:function(){return t},xg:function(){return e}});var _=n(1576),f=n(8074),D=n(9261),m=`name: Taskfence accept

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
`,v="OWNER/taskfence@v0",t=`${_.XC} names the placeholder ${v}, and cannot run until it is replaced.`,g="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",k=u=>`name: Taskfence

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
`;function e(u,P){if(P!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(P))throw new D.z7("usage",`"${P}" does not name an Action.`,"Give it as owner/repo@ref.");const O=(0,f.g7)(u,_.XC),l=(0,f.yR)(O),r=(l??k(v)).replaceAll(v,P??v);if(P!==void 0&&!r.includes(P))return{...f.eo,warnings:[`${_.XC} names another Action, and was left as it is.`]};const{changes:d}=(0,f.dV)(O,r,l===void 0?"audit each pull request":`use ${P}`);return{changes:d,warnings:r.includes(v)?[`${t} ${g}`]:[]}}function E(u){const P=(0,f.g7)(u,_.sg);return(0,f.dV)(P,(0,f.yR)(P)??m,"re-run the check when someone accepts its findings")}}),474:(function(B,C,n){n.d(C,{Su:function(){return I},_c:function(){return F},y9:function(){return r},zz:function(){return d}});var _=n(2915),f=n(2551),D=n(6599),m=n(8074),v=n(9808),t=n(7515),g=n(3700),k=n(9261),e=n(3024),E=n.n(e),u=n(6760),P=n.n(u),O=["pre-commit","post-commit"],l="Commits will not pick up the evidence";function r(c){try{if(!(0,t.AN)(c))return;const{changes:a,warnings:s}=d(c,{mayEditCommitted:!1});for(const o of a)o.apply();return s[0]}catch(a){return`${l}: ${(0,k.WE)(a)}`}}function d(c,{mayEditCommitted:a}){const s=L(c);if(!s)return m.eo;const o=[],M=[],K=(0,_.lC)(process.execPath,(0,f.YM)());if(!(((0,g.Ok)()||c.isSandboxed)&&(0,e.existsSync)(s.launcher))&&$(s.launcher)!==Buffer.from(K).toString("latin1")){const A=()=>N(s.launcher,Buffer.from(K));o.push({file:s.launcher,does:"tell the git hooks where Taskfence is",apply:A})}s.missingIgnore&&o.push(...(0,m.dV)(s.missingIgnore,"*","ignore the folder, as husky does").changes);for(const A of s.hooks.filter(T=>!x(T))){const T=X(A,a);typeof T!="string"?o.push(T):A.event==="pre-commit"&&M.push(`${l}: ${T}`)}return{changes:o,warnings:M}}function I(c){const a=L(c);if(!a)return m.eo;const s=a.hooks.filter(({place:o})=>o!=="shared").flatMap(Y);if((0,e.existsSync)(a.launcher)){const o=()=>(0,e.rmSync)(a.launcher);s.push({file:a.launcher,does:"remove it",apply:o})}return{changes:s,warnings:[]}}function F(c){const a=L(c),s=a?.hooks.find(({event:M})=>M==="pre-commit");if(!a||!s)return"This is not a git repository.";if(!x(s))return`${s.file} does not run Taskfence.`;const o=(0,_.cj)((0,e.existsSync)(a.launcher)?(0,e.readFileSync)(a.launcher,"utf8"):"");return o!==void 0&&(0,e.existsSync)(o)?void 0:"The git hook does not know where Taskfence is."}function L({root:c}){const a=(0,D.Wk)(c);if(!a)return;const s=(0,t.Ye)(a.hooks),o=(0,t.nx)((0,t.Ye)(a.common),s)!==void 0,M=(0,t.nx)(c,s)?.endsWith(".husky/_")===!0&&!(0,e.existsSync)(s),K=A=>{if(o)return"private";if(M)return"ignored";const T=(0,t.nx)(c,A);return T===void 0?"shared":(0,D.rO)(c,[T]).size>0?"ignored":"committed"},S=O.map(A=>({event:A,file:(0,u.join)(s,A),place:K((0,u.join)(s,A))}));return{launcher:(0,u.join)(a.common,_.Vg),hooks:S,missingIgnore:M?(0,u.join)(s,".gitignore"):void 0}}var x=({file:c})=>(0,_.En)($(c)??"")&&G(c),G=c=>(((0,t._N)((0,t.Ye)(c))?.mode??0n)&0o100n)!==0n,w=({file:c,event:a})=>(0,u.join)((0,u.dirname)(c),"..",_.Ui,a);function X(c,a){const{event:s,file:o,place:M}=c,K=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,_.LU)(s)}`;if(M==="shared")return`${o} may serve other repositories, so Taskfence leaves it alone. ${K}`;if(M==="committed"&&!a)return`the repository's own ${s} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const S=V=>N(o,Buffer.from((0,_.su)(s,V),"latin1")),A=(0,t._N)(o);if(!A)return{file:o,does:"create the git hook",apply:()=>S()};const T=A.isFile()?$(o):void 0;if(T!==void 0&&(0,_.En)(T))return{file:o,does:"make the git hook executable",apply:()=>(0,e.chmodSync)(o,493)};if(T!==void 0&&G(o)&&(0,_.EI)(T))return{file:o,does:"run Taskfence after this git hook",apply:()=>S(T)};if(M!=="private")return`${o} is not an executable shell script that Taskfence can add to. ${K}`;const H=()=>{p(c),S((0,_.VK)(s))};return{file:o,does:`keep this git hook in ${_.Ui}, and run Taskfence after it`,apply:H}}function p(c){const[a,s]=[(0,u.dirname)(c.file),w(c)];(0,e.mkdirSync)((0,u.dirname)(s),{recursive:!0}),(0,t._N)(s)&&(0,e.renameSync)(s,`${s}.${Date.now()}`),(0,e.renameSync)(c.file,s);for(const o of(0,e.readdirSync)(a).filter(M=>!/\.sample$|^(pre|post)-commit$/.test(M))){const M=(0,u.join)((0,u.dirname)(s),o);(0,t._N)(M)||(0,e.symlinkSync)((0,u.join)("..",(0,u.basename)(a),o),M)}}function Y(c){const{event:a,file:s}=c,o=(0,t._N)(s)?.isFile()?$(s):void 0;if(o===void 0)return[];const M=(0,_.E5)(o);return M===o?[]:M===void 0?[{file:s,does:"remove it",apply:()=>(0,e.rmSync)(s)}]:M===(0,_.VK)(a)&&(0,t._N)(w(c))?[{file:s,does:"put the earlier hook back",apply:()=>(0,e.renameSync)(w(c),s)}]:[{file:s,does:"take Taskfence out",apply:()=>(0,e.writeFileSync)(s,M,"latin1")}]}function $(c){return(0,t._N)((0,t.Ye)(c))?.isFile()?(0,e.readFileSync)(c,"latin1"):void 0}function N(c,a){(0,e.mkdirSync)((0,u.dirname)(c),{recursive:!0}),(0,v.f)(c,a,(0,u.dirname)(c)),(0,e.chmodSync)(c,493)}}),1732:(function(B,C,n){n.r(C),n.d(C,{doctorCommand:function(){return rn}});var _=n(854),f=n(9784),D=n(9898),m=n(1576),v=n(8223),t=n(5935),g=n(7851),k=n(5917),e=n(9518),E=n(474),u=n(5546),P=n(5715),O=n(2915),l=n(2551),r=n(6599),d=n(8710),I=n(7915),F=n(4823),L=n(5675),x=n(5678),G=n(6109),w=n(8074),X=n(9808),p=n(7515),Y=n(2870),$=n(3700),N=n(6445),c=n(9261),a=n(3024),s=n.n(a),o=n(6760),M=n.n(o);function K(i,h){const W=(0,v.tj)(h);return[...(0,t.z6)("system",T),...(0,t.z6)("git",H),...(0,t.z6)("ssh-keygen",V),...(0,t.z6)("state",()=>J(i)),...i?A(i):[],...S(i,W,h.length>0)]}function S(i,h,W){const U=h.map(y=>({host:y,checks:(0,t.z6)(y.name,()=>y.installer(y).check(i))})),R=!W&&U.some(({checks:y})=>y.length>0);return U.flatMap(({host:y,checks:j})=>{const z=i&&y.skipsHooksSilently?(0,t.z6)(y.name,()=>on(i,y)):[];if(j.length>0)return[...j,...z];if(R&&!(0,v.Wo)(y))return[];const Z=[`Run \`taskfence install ${y.name}\``,y.installer(y).alternative??[]].flat();return(0,t.z6)(y.name,()=>(R?t.$e:t.CC)(`${y.title} has no Taskfence hooks.`,`${Z.join(", ")}.`))})}function A(i){if(!(0,p.AN)(i)){const h="This project has no .taskfence folder, so its commits carry no evidence.";return(0,t.z6)("project",()=>(0,t.$e)(h,"Run `taskfence init`."))}return[...(0,t.z6)("config",()=>q(i)),...(0,t.z6)("signers",()=>nn(i)),...(0,t.z6)("evidence",()=>tn(i)),...(0,t.z6)("git hook",()=>en(i)),...(0,t.z6)("workflow",()=>sn(i))]}function T(){return process.platform==="win32"?(0,t.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,t.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function H(){const[i="",h,W]=/(\d+)\.(\d+)\S*/.exec((0,$.$Y)(".",["version"]).toString())??[];return Number(h)>2||Number(h)===2&&Number(W)>=38?(0,t.ok)(`Version ${i}.`):(0,t.CC)(`Version ${i} is too old.`,"Install git 2.38 or newer.")}function V(){return(0,L.jC)("",""),(0,t.ok)("It is installed, and knows signatures.")}function J(i){if(!(0,a.existsSync)((0,p.yp)()))return(0,t.ok)(`${(0,p.yp)()} will be made at the first approval.`);(0,p.We)();const h=i&&(0,r.$4)(i);return!i||!h?(0,t.ok)(`${(0,p.yp)()} is private.`):((0,r.xy)(i,h,(0,d.o_)(i,h)),(0,t.ok)(`${(0,p.yp)()} is private, and the chain of task ${h.id} is whole.`))}function q(i){return(0,r.Z9)(i),(0,t.ok)((0,a.existsSync)((0,o.join)(i.root,$.g2))?`${$.g2} is valid.`:"The defaults apply.")}function nn(i){const h=(0,o.join)(i.root,$.V7);if(!(0,a.existsSync)(h))return[];const W=(0,u.h)((0,a.readFileSync)(h),$.V7);return(0,D.y)((0,D.L)(i),W)?[(0,t.ok)(`${$.V7} lists your key.`)]:[(0,t.$e)(`${$.V7} does not list your key, so CI may not trust your approvals.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function tn({root:i}){return(0,r.rO)(i,[`${$.uf}/`]).size===0?[]:[(0,t.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${$.uf}/\` shows.`)]}function en(i){const h=(0,E._c)(i);if(h===void 0)return(0,t.ok)("Commits pick up the evidence.");const[W]=(0,E.zz)(i,{mayEditCommitted:!0}).warnings;return(0,t.CC)(h,W??"Run `taskfence install git`.")}function sn({root:i}){const h=(0,o.join)(i,(0,o.dirname)(m.XC)),U=[...((0,a.existsSync)(h)?(0,a.readdirSync)(h):[]).map(R=>(0,o.join)(h,R)),(0,o.join)(i,".gitlab-ci.yml")].filter(R=>R!==(0,o.join)(i,m.sg)&&(0,p._N)(R)?.isFile()).map(R=>(0,a.readFileSync)(R,"utf8"));return U.some(R=>R.includes(f.Kx))?(0,t.$e)(f.dS,f.be):U.some(R=>/taskfence/i.test(R))?(0,t.ok)("A workflow names Taskfence."):(0,t.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function on(i,{name:h,title:W}){const U=(0,_.F)(i,h);return U?(0,t.ok)(`The hook last fired in this project at ${U.toISOString().replace(/\.\d+/,"")}.`):(0,t.$e)("The hook has never fired in this project.",`Give ${W} a prompt here, then run this again. If nothing changes, it is skipping the hook.`)}function rn(i,h){const W=(0,a.existsSync)(h.root)?(0,p.t1)(h.root):(0,p.U8)(h.root),U=K(W,i),R=U.every(({status:j})=>j!=="problem"),y=U.flatMap(({name:j,status:z,message:Z,remedy:b})=>{const Q=`${z.padEnd(9)}${j.padEnd(12)}`;return[Q+Z,...b===void 0?[]:[" ".repeat(Q.length)+b]]});(0,N.ZF)(h,{ok:R,checks:U},y),R||(process.exitCode=N.dc.failedCheck)}})};
