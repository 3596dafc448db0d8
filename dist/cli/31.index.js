"use strict";exports.id=31,exports.ids=[31],exports.modules={6385:(function(p,g,n){n.d(g,{VE:function(){return O},XC:function(){return E},Y$:function(){return R},_Q:function(){return M},sg:function(){return t}});var l=n(6781),e=n(8419),C=n(685),O=h=>h===e.g2v||h===e.V7T,E=".github/workflows/taskfence.yml",t=".github/workflows/taskfence-accept.yml",M=(0,l.pu)([e.g2v,e.V7T,...C.HX,...C.g3,".github/workflows/**",".gitlab-ci.yml"]);function R(h){return O(h)||[...C.HX,E,t].includes(h)}}),1586:(function(p,g,n){n.d(g,{DV:function(){return d},Kx:function(){return E},be:function(){return M},dS:function(){return t},xg:function(){return h}});var l=n(6385),e=n(7956),C=n(6272),O=`name: Taskfence accept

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
`,E="OWNER/taskfence@v0",t=`${l.XC} names the placeholder ${E}, and cannot run until it is replaced.`,M="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",R=A=>`name: Taskfence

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
      - uses: ${A}
`;function h(A,i){if(i!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(i))throw new C.z7("usage",`"${i}" does not name an Action.`,"Give it as owner/repo@ref.");const r=(0,e.g7)(A,l.XC),c=(0,e.yR)(r),s=(c??R(E)).replaceAll(E,i??E);if(i!==void 0&&!s.includes(i))return{...e.eo,warnings:[`${l.XC} names another Action, and was left as it is.`]};const{changes:_}=(0,e.dV)(r,s,c===void 0?"audit each pull request":`use ${i}`);return{changes:_,warnings:s.includes(E)?[`${t} ${M}`]:[]}}function d(A){const i=(0,e.g7)(A,l.sg);return(0,e.dV)(i,(0,e.yR)(i)??O,"re-run the check when someone accepts its findings")}}),7610:(function(p,g,n){n.d(g,{$E:function(){return h},Wo:function(){return d},tj:function(){return R}});var l=n(649),e=n(1982),C=n(5227),O=n(685),E=n(6272),t=n(6760),M=n.n(t);function R(i){const r=[...O.Wq,"all"],c=i.find(s=>!r.includes(s));if(c!==void 0)throw new E.z7("unsupported-host",`The host "${c}" is not supported by this release.`,`Name one of: ${r.join(", ")}.`);return i.length===0?l.kZ.filter((s,_)=>_===0||d(s)):l.kZ.filter(({name:s})=>i.includes("all")||i.includes(s))}var h=i=>R(i).map(r=>r.installer(r)),d=({name:i,userFolder:r})=>A(r())||(0,e.jY)(i,void 0);function A(i){return(0,C.s9)(i).some(r=>!r.isDirectory()||A((0,t.join)(i,r.name)))}}),1404:(function(p,g,n){n.d(g,{GW:function(){return A},Zg:function(){return M},be:function(){return d},hT:function(){return E}});var l=n(8601),e=n(6272),C=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,O=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function E(i,r){return(0,e.g7)(i,r).split(`
`).flatMap((c,s)=>{const _=c.trim();if(_===""||_.startsWith("#"))return[];const a=U=>(0,e.Xu)("invalid-signers",{file:r,line:s+1},U,"Replace the line with what `taskfence key` prints."),P=_.match(/(?:"[^"]*"|[^ \t"])+/g)??[],f=P.findIndex((U,w)=>C.test(U)&&P[w+1]?.startsWith("AAAA"));if(f===0)throw a("the line starts with the key, but needs a name or email before it.");if(f===-1||f>2)throw a("the line is not a name, options, key type and key, between spaces.");const k=P[f+1]??"";if(!t(k))throw a("the key is damaged or cut short.");const v=f===2?P[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],L=v.find(U=>!O.test(U));if(L!==void 0)throw a(`OpenSSH has no option ${L}.`);const S=v.some(U=>U.toLowerCase()==="cert-authority");return[{line:_,number:s+1,type:P[f]??"",key:k,isAuthority:S}]})}function t(i){const r=Buffer.from(i,"base64");let c=0;for(;c+4<=r.length;)c+=4+r.readUInt32BE(c);return c===r.length&&r.toString("base64")===i}function M(i){const r=new Map,c=({key:s,message:_,signature:a})=>{for(const P of i){const f=P.isAuthority||P.key===s?(0,l.i8)(P.line,_,a):void 0;if(f!==void 0)return f}};return s=>(r.has(s.key)||r.set(s.key,c(s)),r.get(s.key))}var R="Would CI trust this key?",h=5e3,d=(i,r)=>i.filter(({key:c})=>r.endsWith(` ${c}`));function A(i,r){const c=(0,l.kc)(r),s=(k,v)=>M(k)({message:R,signature:v,key:(0,l.i$)(v)??""})!==void 0;if(/^\S+-cert-/.test(c))return s(i,(0,l.Du)(r,R,h));const _=(0,l.Yy)(),[a="",P=""]=_.publicKey.split(" "),f=d(i,c).map(k=>{const v=k.line.lastIndexOf(k.type,k.line.indexOf(k.key));return{...k,type:a,key:P,line:k.line.slice(0,v)+_.publicKey}});return s(f,(0,l.KY)(_,R))}}),4423:(function(p,g,n){n.d(g,{F:function(){return R},b:function(){return M}});var l=n(4405),e=n(3024),C=n.n(e),O=n(6760),E=n.n(O),t=({store:h},d)=>(0,O.join)(h,`fired-${d}`);function M(h,d){try{(0,e.existsSync)(h.store)||(0,l.hG)(h),(0,e.writeFileSync)(t(h,d),"",{mode:384})}catch{}}function R(h,d){return(0,e.statSync)(t(h,d),{throwIfNoEntry:!1})?.mtime}}),9242:(function(p,g,n){n.d(g,{T:function(){return M}});var l=n(1404),e=n(6781),C=n(8601),O=n(8419),E=n(6272),t=1024**2;function M(R,h,d){const A=(0,e.i0)(R,h,[O.g2v,O.V7T]),i=[...A.values()].flatMap(({version:a,size:P})=>P<=t?(0,e.hx)(a):[]),r=(0,e.b4)(R,i);function c(a,P){const f=A.get(a)?.version;if(f===void 0)return;const k=(0,e.Ze)(f)?r.get((0,e.hx)(f)):void 0;try{if(k)return P(k,a);throw new E.z7("invalid-policy",`${a} is a link, or is over 1 MiB.`,"Make it a small, plain file.")}catch(v){throw v instanceof E.z7?new E.z7(v.code,`${d}, ${v.message}`,v.remedy,v):v}}const s=c(O.g2v,e.o4),_=c(O.V7T,l.hT);return{config:s??C.PV,signers:_,isSetUp:s!==void 0||_!==void 0}}}),8900:(function(p,g,n){n.d(g,{Su:function(){return i},_c:function(){return r},y9:function(){return d},zz:function(){return A}});var l=n(1982),e=n(5227),C=n(7956),O=n(4405),E=n(8419),t=n(6272),M=n(3024),R=n.n(M),h="Commits will not pick up the evidence";function d(c){try{if(!(0,O.AN)(c))return;const{changes:s,warnings:_}=A(c,{mayEditCommitted:!1});for(const a of s)a.apply();return _[0]}catch(s){return`${h}: ${(0,t.WE)(s)}`}}function A(c,{mayEditCommitted:s}){const _=(0,e.L9)(c.root);if(!_)return C.eo;const a=[],P=[],f=(0,e.lC)(process.execPath,(0,l.YM)());if(!(((0,E.OkP)()||c.isSandboxed)&&(0,M.existsSync)(_.launcher))&&(0,e.Uq)(_.launcher)!==Buffer.from(f).toString("latin1")){const v=()=>(0,e.lF)(_.launcher,Buffer.from(f));a.push({file:_.launcher,does:"tell the git hooks where Taskfence is",apply:v})}a.push(...(0,e.W_)(_));for(const v of _.hooks.filter(L=>!(0,e.Yg)(L.file))){const L=(0,e.wJ)(v,s);typeof L!="string"?a.push(L):v.event==="pre-commit"&&P.push(`${h}: ${L}`)}return{changes:a,warnings:P}}function i(c){const s=(0,e.L9)(c.root);if(!s)return C.eo;const _=s.hooks.filter(({place:a})=>a!=="shared").flatMap(e.Jk);if((0,M.existsSync)(s.launcher)){const a=()=>(0,M.rmSync)(s.launcher);_.push({file:s.launcher,does:"remove it",apply:a})}return{changes:_,warnings:[]}}function r(c){const s=(0,e.L9)(c.root),_=s?.hooks.find(({event:P})=>P==="pre-commit");if(!s||!_)return"This is not a git repository.";if(!(0,e.Yg)(_.file))return`${_.file} does not run Taskfence.`;const a=(0,e.cj)((0,M.existsSync)(s.launcher)?(0,M.readFileSync)(s.launcher,"utf8"):"");return a!==void 0&&(0,M.existsSync)(a)?void 0:"The git hook does not know where Taskfence is."}}),1031:(function(p,g,n){n.r(g),n.d(g,{doctorCommand:function(){return sn}});var l=n(4423),e=n(9242),C=n(1586),O=n(6385),E=n(7610),t=n(649),M=n(6237),R=n(5219),h=n(8900),d=n(1404),A=n(8628),i=n(5083),r=n(5177),c=n(7955),s=n(6240),_=n(2358),a=n(1982),P=n(9937),f=n(5227),k=n(7519),v=n(5972),L=n(6781),S=n(8601),U=n(1482),w=n(6109),rn=n(7956),_n=n(2698),B=n(4405),cn=n(7713),W=n(8419),N=n(2139),un=n(6272),K=n(3024),an=n.n(K),$=n(6760),hn=n.n($);function V(o,u){const y=(0,E.tj)(u);return[...(0,t.z6)("system",X),...(0,t.z6)("git",Y),...(0,t.z6)("ssh-keygen",Q),...(0,t.z6)("state",()=>Z(o)),...o?z(o):[],...x(o,y,u.length>0)]}function x(o,u,y){const m=u.map(D=>({host:D,checks:(0,t.z6)(D.name,()=>D.installer(D).check(o))})),T=!y&&m.some(({checks:D})=>D.length>0);return m.flatMap(({host:D,checks:I})=>{const G=o&&D.skipsHooksSilently?(0,t.z6)(D.name,()=>en(o,D)):[];if(I.length>0)return[...I,...G];if(T&&!(0,E.Wo)(D))return[];const j=[`Run \`taskfence install ${D.name}\``,D.installer(D).alternative??[]].flat();return(0,t.z6)(D.name,()=>(T?t.$e:t.CC)(`${D.title} has no Taskfence hooks.`,`${j.join(", ")}.`))})}function z(o){if(!(0,B.AN)(o)){const u="This project has no .taskfence folder, so its commits carry no evidence.";return(0,t.z6)("project",()=>(0,t.$e)(u,"Run `taskfence init`."))}return[...(0,t.z6)("config",()=>J(o)),...(0,t.z6)("signers",()=>b(o)),...(0,t.z6)("evidence",()=>q(o)),...(0,t.z6)("git hook",()=>nn(o)),...(0,t.z6)("workflow",()=>tn(o))]}function X(){return process.platform==="win32"?(0,t.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,t.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function Y(){const[o="",u,y]=/(\d+)\.(\d+)\S*/.exec((0,W.$YJ)(".",["version"]).toString())??[];return Number(u)>2||Number(u)===2&&Number(y)>=38?(0,t.ok)(`Version ${o}.`):(0,t.CC)(`Version ${o} is too old.`,"Install git 2.38 or newer.")}function Q(){return(0,S.jC)("",""),(0,t.ok)("It is installed, and knows signatures.")}function Z(o){if(!(0,K.existsSync)((0,B.yp)()))return(0,t.ok)(`${(0,B.yp)()} will be made at the first approval.`);(0,B.We)();const u=o&&(0,f.$4)(o);return!o||!u?(0,t.ok)(`${(0,B.yp)()} is private.`):((0,f.SC)(o,u),(0,t.ok)(`${(0,B.yp)()} is private, and the chain of task ${u.id} is whole.`))}function J(o){return(0,f.Z9)(o),(0,t.ok)((0,K.existsSync)((0,$.join)(o.root,W.g2v))?`${W.g2v} is valid.`:"The defaults apply.")}function b(o){const{root:u}=o,y=(0,$.join)(u,W.V7T),m=(0,K.existsSync)(y)?(0,d.hT)((0,K.readFileSync)(y),W.V7T):void 0,T=(0,S.eR)(u),D=(0,k.hp)(u,T)??(0,k.Rq)(u,"HEAD",T).base(),I=D===void 0?m:(0,e.T)(u,D,"On the base branch").signers;if(!I&&!m)return[];const G=I??[],j=(0,v.Xh)(o);if((0,d.GW)(G,j))return[(0,t.ok)(`${W.V7T} lists your key.`)];const F="so CI will not trust your approvals";if(m&&(0,d.GW)(m,j))return[(0,t.$e)(`The base's ${W.V7T} lacks your line, ${F}.`,"Merge that change first, in a pull request of its own.")];const[H]=(0,d.be)(I??m??[],(0,S.kc)(j)),on=H?`${W.V7T}:${H.number}: this line has your key, but its name or options rule out a Taskfence signature now`:`${W.V7T} does not list your key`;return[(0,t.$e)(`${on}, ${F}.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function q({root:o}){return(0,f.rO)(o,[`${W.uf1}/`]).size===0?[]:[(0,t.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${W.uf1}/\` shows.`)]}function nn(o){const u=(0,h._c)(o);if(u===void 0)return(0,t.ok)("Commits pick up the evidence.");const[y]=(0,h.zz)(o,{mayEditCommitted:!0}).warnings;return(0,t.CC)(u,y??"Run `taskfence install git`.")}function tn({root:o}){const u=(0,$.join)(o,(0,$.dirname)(O.XC)),m=[...((0,K.existsSync)(u)?(0,K.readdirSync)(u):[]).map(T=>(0,$.join)(u,T)),(0,$.join)(o,".gitlab-ci.yml")].filter(T=>T!==(0,$.join)(o,O.sg)&&(0,W._Nz)(T)?.isFile()).map(T=>(0,K.readFileSync)(T,"utf8"));return m.some(T=>T.includes(C.Kx))?(0,t.$e)(C.dS,C.be):m.some(T=>/taskfence/i.test(T))?(0,t.ok)("A workflow names Taskfence."):(0,t.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function en(o,{name:u,title:y}){const m=(0,l.F)(o,u);return m?(0,t.ok)(`The hook last fired in this project at ${m.toISOString().replace(/\.\d+/,"")}.`):(0,t.$e)("The hook has never fired in this project.",`Give ${y} a prompt here, then run this again. If nothing changes, it is skipping the hook.`)}function sn(o,u){const y=(0,K.existsSync)(u.root)?(0,B.t1)(u.root):(0,B.U8)(u.root),m=V(y,o),T=m.every(({status:I})=>I!=="problem"),D=m.flatMap(({name:I,status:G,message:j,remedy:F})=>{const H=`${G.padEnd(9)}${I.padEnd(12)}`;return[H+j,...F===void 0?[]:[" ".repeat(H.length)+F]]});(0,N.ZF)(u,{ok:T,checks:m},D),T||(process.exitCode=N.dc.failedCheck)}})};
