"use strict";exports.id=616,exports.ids=[616],exports.modules={5178:(function(p,g,n){n.d(g,{VE:function(){return O},XC:function(){return E},Y$:function(){return k},_Q:function(){return M},sg:function(){return t}});var f=n(9457),e=n(8419),m=n(685),O=h=>h===e.g2v||h===e.V7T,E=".github/workflows/taskfence.yml",t=".github/workflows/taskfence-accept.yml",M=(0,f.pu)([e.g2v,e.V7T,...m.HX,...m.g3,".github/workflows/**",".gitlab-ci.yml"]);function k(h){return O(h)||[...m.HX,E,t].includes(h)}}),3926:(function(p,g,n){n.d(g,{GW:function(){return R},Zg:function(){return M},be:function(){return d},hT:function(){return E}});var f=n(1474),e=n(6272),m=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,O=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function E(i,r){return(0,e.g7)(i,r).split(`
`).flatMap((_,s)=>{const c=_.trim();if(c===""||c.startsWith("#"))return[];const a=U=>(0,e.Xu)("invalid-signers",{file:r,line:s+1},U,"Replace the line with what `taskfence key` prints."),l=c.match(/(?:"[^"]*"|[^ \t"])+/g)??[],P=l.findIndex((U,N)=>m.test(U)&&l[N+1]?.startsWith("AAAA"));if(P===0)throw a("the line starts with the key, but needs a name or email before it.");if(P===-1||P>2)throw a("the line is not a name, options, key type and key, between spaces.");const A=l[P+1]??"";if(!t(A))throw a("the key is damaged or cut short.");const D=P===2?l[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],W=D.find(U=>!O.test(U));if(W!==void 0)throw a(`OpenSSH has no option ${W}.`);const w=D.some(U=>U.toLowerCase()==="cert-authority");return[{line:c,number:s+1,type:l[P]??"",key:A,isAuthority:w}]})}function t(i){const r=Buffer.from(i,"base64");let _=0;for(;_+4<=r.length;)_+=4+r.readUInt32BE(_);return _===r.length&&r.toString("base64")===i}function M(i){const r=new Map,_=({key:s,message:c,signature:a})=>{for(const l of i){const P=l.isAuthority||l.key===s?(0,f.i8)(l.line,c,a):void 0;if(P!==void 0)return P}};return s=>(r.has(s.key)||r.set(s.key,_(s)),r.get(s.key))}var k="Would CI trust this key?",h=5e3,d=(i,r)=>i.filter(({key:_})=>r.endsWith(` ${_}`));function R(i,r){const _=(0,f.kc)(r),s=(A,D)=>M(A)({message:k,signature:D,key:(0,f.i$)(D)??""})!==void 0;if(/^\S+-cert-/.test(_))return s(i,(0,f.Du)(r,k,h));const c=(0,f.Yy)(),[a="",l=""]=c.publicKey.split(" "),P=d(i,_).map(A=>{const D=A.line.lastIndexOf(A.type,A.line.indexOf(A.key));return{...A,type:a,key:l,line:A.line.slice(0,D)+c.publicKey}});return s(P,(0,f.KY)(c,k))}}),4783:(function(p,g,n){n.d(g,{T:function(){return M}});var f=n(3926),e=n(9457),m=n(1474),O=n(8419),E=n(6272),t=1024**2;function M(k,h,d){const R=(0,e.i0)(k,h,[O.g2v,O.V7T]),i=[...R.values()].flatMap(({version:a,size:l})=>l<=t?(0,e.hx)(a):[]),r=(0,e.b4)(k,i);function _(a,l){const P=R.get(a)?.version;if(P===void 0)return;const A=(0,e.Ze)(P)?r.get((0,e.hx)(P)):void 0;try{if(A)return l(A,a);throw new E.z7("invalid-policy",`${a} is a link, or is over 1 MiB.`,"Make it a small, plain file.")}catch(D){throw D instanceof E.z7?new E.z7(D.code,`${d}, ${D.message}`,D.remedy,D):D}}const s=_(O.g2v,e.o4),c=_(O.V7T,f.hT);return{config:s??m.PV,signers:c,isSetUp:s!==void 0||c!==void 0}}}),3096:(function(p,g,n){n.d(g,{$E:function(){return h},Wo:function(){return d},tj:function(){return k}});var f=n(6514),e=n(1982),m=n(5657),O=n(685),E=n(6272),t=n(6760),M=n.n(t);function k(i){const r=[...O.Wq,"all"],_=i.find(s=>!r.includes(s));if(_!==void 0)throw new E.z7("unsupported-host",`The host "${_}" is not supported by this release.`,`Name one of: ${r.join(", ")}.`);return i.length===0?f.kZ.filter((s,c)=>c===0||d(s)):f.kZ.filter(({name:s})=>i.includes("all")||i.includes(s))}var h=i=>k(i).map(r=>r.installer(r)),d=({name:i,userFolder:r})=>R(r())||(0,e.jY)(i,void 0);function R(i){return(0,m.s9)(i).some(r=>!r.isDirectory()||R((0,t.join)(i,r.name)))}}),4423:(function(p,g,n){n.d(g,{F:function(){return k},b:function(){return M}});var f=n(4405),e=n(3024),m=n.n(e),O=n(6760),E=n.n(O),t=({store:h},d)=>(0,O.join)(h,`fired-${d}`);function M(h,d){try{(0,e.existsSync)(h.store)||(0,f.hG)(h),(0,e.writeFileSync)(t(h,d),"",{mode:384})}catch{}}function k(h,d){return(0,e.statSync)(t(h,d),{throwIfNoEntry:!1})?.mtime}}),6891:(function(p,g,n){n.d(g,{Su:function(){return i},_c:function(){return r},y9:function(){return d},zz:function(){return R}});var f=n(1982),e=n(5657),m=n(7956),O=n(4405),E=n(8419),t=n(6272),M=n(3024),k=n.n(M),h="Commits will not pick up the evidence";function d(_){try{if(!(0,O.AN)(_))return;const{changes:s,warnings:c}=R(_,{mayEditCommitted:!1});for(const a of s)a.apply();return c[0]}catch(s){return`${h}: ${(0,t.WE)(s)}`}}function R(_,{mayEditCommitted:s}){const c=(0,e.L9)(_.root);if(!c)return m.eo;const a=[],l=[],P=(0,e.lC)(process.execPath,(0,f.YM)());if(!(((0,E.OkP)()||_.isSandboxed)&&(0,M.existsSync)(c.launcher))&&(0,e.Uq)(c.launcher)!==Buffer.from(P).toString("latin1")){const D=()=>(0,e.lF)(c.launcher,Buffer.from(P));a.push({file:c.launcher,does:"tell the git hooks where Taskfence is",apply:D})}a.push(...(0,e.W_)(c));for(const D of c.hooks.filter(W=>!(0,e.Yg)(W.file))){const W=(0,e.wJ)(D,s);typeof W!="string"?a.push(W):D.event==="pre-commit"&&l.push(`${h}: ${W}`)}return{changes:a,warnings:l}}function i(_){const s=(0,e.L9)(_.root);if(!s)return m.eo;const c=s.hooks.filter(({place:a})=>a!=="shared").flatMap(e.Jk);if((0,M.existsSync)(s.launcher)){const a=()=>(0,M.rmSync)(s.launcher);c.push({file:s.launcher,does:"remove it",apply:a})}return{changes:c,warnings:[]}}function r(_){const s=(0,e.L9)(_.root),c=s?.hooks.find(({event:l})=>l==="pre-commit");if(!s||!c)return"This is not a git repository.";if(!(0,e.Yg)(c.file))return`${c.file} does not run Taskfence.`;const a=(0,e.cj)((0,M.existsSync)(s.launcher)?(0,M.readFileSync)(s.launcher,"utf8"):"");return a!==void 0&&(0,M.existsSync)(a)?void 0:"The git hook does not know where Taskfence is."}}),7271:(function(p,g,n){n.d(g,{DV:function(){return d},Kx:function(){return E},be:function(){return M},dS:function(){return t},xg:function(){return h}});var f=n(5178),e=n(7956),m=n(6272),O=`name: Taskfence accept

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
`,E="OWNER/taskfence@v0",t=`${f.XC} names the placeholder ${E}, and cannot run until it is replaced.`,M="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",k=R=>`name: Taskfence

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
      - uses: ${R}
`;function h(R,i){if(i!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(i))throw new m.z7("usage",`"${i}" does not name an Action.`,"Give it as owner/repo@ref.");const r=(0,e.g7)(R,f.XC),_=(0,e.yR)(r),s=(_??k(E)).replaceAll(E,i??E);if(i!==void 0&&!s.includes(i))return{...e.eo,warnings:[`${f.XC} names another Action, and was left as it is.`]};const{changes:c}=(0,e.dV)(r,s,_===void 0?"audit each pull request":`use ${i}`);return{changes:c,warnings:s.includes(E)?[`${t} ${M}`]:[]}}function d(R){const i=(0,e.g7)(R,f.sg);return(0,e.dV)(i,(0,e.yR)(i)??O,"re-run the check when someone accepts its findings")}}),9616:(function(p,g,n){n.r(g),n.d(g,{doctorCommand:function(){return sn}});var f=n(4423),e=n(4783),m=n(7271),O=n(5178),E=n(3096),t=n(6514),M=n(246),k=n(614),h=n(6891),d=n(3926),R=n(2135),i=n(771),r=n(8677),_=n(4645),s=n(2358),c=n(1982),a=n(9937),l=n(5657),P=n(7606),A=n(2100),D=n(9457),W=n(1474),w=n(1482),U=n(6109),N=n(7956),rn=n(2698),K=n(4405),cn=n(7713),I=n(8419),V=n(3407),_n=n(6272),B=n(3024),un=n.n(B),$=n(6760),an=n.n($);function x(o,u){const y=(0,E.tj)(u);return[...(0,t.z6)("system",H),...(0,t.z6)("git",X),...(0,t.z6)("ssh-keygen",Q),...(0,t.z6)("state",()=>J(o)),...o?Y(o):[],...z(o,y,u.length>0)]}function z(o,u,y){const T=u.map(v=>({host:v,checks:(0,t.z6)(v.name,()=>v.installer(v).check(o))})),C=!y&&T.some(({checks:v})=>v.length>0);return T.flatMap(({host:v,checks:L})=>{const S=o&&v.skipsHooksSilently?(0,t.z6)(v.name,()=>en(o,v)):[];if(L.length>0)return[...L,...S];if(C&&!(0,E.Wo)(v))return[];const j=[`Run \`taskfence install ${v.name}\``,v.installer(v).alternative??[]].flat();return(0,t.z6)(v.name,()=>(C?t.$e:t.CC)(`${v.title} has no Taskfence hooks.`,`${j.join(", ")}.`))})}function Y(o){if(!(0,K.AN)(o)){const u="This project has no .taskfence folder, so its commits carry no evidence.";return(0,t.z6)("project",()=>(0,t.$e)(u,"Run `taskfence init`."))}return[...(0,t.z6)("config",()=>Z(o)),...(0,t.z6)("signers",()=>b(o)),...(0,t.z6)("evidence",()=>q(o)),...(0,t.z6)("git hook",()=>nn(o)),...(0,t.z6)("workflow",()=>tn(o))]}function H(){return process.platform==="win32"?(0,t.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,t.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function X(){const[o="",u,y]=/(\d+)\.(\d+)\S*/.exec((0,I.$YJ)(".",["version"]).toString())??[];return Number(u)>2||Number(u)===2&&Number(y)>=38?(0,t.ok)(`Version ${o}.`):(0,t.CC)(`Version ${o} is too old.`,"Install git 2.38 or newer.")}function Q(){return(0,W.jC)("",""),(0,t.ok)("It is installed, and knows signatures.")}function J(o){if(!(0,B.existsSync)((0,K.yp)()))return(0,t.ok)(`${(0,K.yp)()} will be made at the first approval.`);(0,K.We)();const u=o&&(0,l.$4)(o);return!o||!u?(0,t.ok)(`${(0,K.yp)()} is private.`):((0,l.SC)(o,u),(0,t.ok)(`${(0,K.yp)()} is private, and the chain of task ${u.id} is whole.`))}function Z(o){return(0,l.Z9)(o),(0,t.ok)((0,B.existsSync)((0,$.join)(o.root,I.g2v))?`${I.g2v} is valid.`:"The defaults apply.")}function b(o){const{root:u}=o,y=(0,$.join)(u,I.V7T),T=(0,B.existsSync)(y)?(0,d.hT)((0,B.readFileSync)(y),I.V7T):void 0,C=(0,W.eR)(u),v=(0,P.hp)(u,C)??(0,P.Rq)(u,"HEAD",C).base(),L=v===void 0?T:(0,e.T)(u,v,"On the base branch").signers;if(!L&&!T)return[];const S=L??[],j=(0,A.Xh)(o);if((0,d.GW)(S,j))return[(0,t.ok)(`${I.V7T} lists your key.`)];const G="so CI will not trust your approvals";if(T&&(0,d.GW)(T,j))return[(0,t.$e)(`The base's ${I.V7T} lacks your line, ${G}.`,"Merge that change first, in a pull request of its own.")];const[F]=(0,d.be)(L??T??[],(0,W.kc)(j)),on=F?`${I.V7T}:${F.number}: this line has your key, but its name or options rule out a Taskfence signature now`:`${I.V7T} does not list your key`;return[(0,t.$e)(`${on}, ${G}.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function q({root:o}){return(0,l.rO)(o,[`${I.uf1}/`]).size===0?[]:[(0,t.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${I.uf1}/\` shows.`)]}function nn(o){const u=(0,h._c)(o);if(u===void 0)return(0,t.ok)("Commits pick up the evidence.");const[y]=(0,h.zz)(o,{mayEditCommitted:!0}).warnings;return(0,t.CC)(u,y??"Run `taskfence install git`.")}function tn({root:o}){const u=(0,$.join)(o,(0,$.dirname)(O.XC)),T=[...((0,B.existsSync)(u)?(0,B.readdirSync)(u):[]).map(C=>(0,$.join)(u,C)),(0,$.join)(o,".gitlab-ci.yml")].filter(C=>C!==(0,$.join)(o,O.sg)&&(0,I._Nz)(C)?.isFile()).map(C=>(0,B.readFileSync)(C,"utf8"));return T.some(C=>C.includes(m.Kx))?(0,t.$e)(m.dS,m.be):T.some(C=>/taskfence/i.test(C))?(0,t.ok)("A workflow names Taskfence."):(0,t.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function en(o,{name:u,title:y}){const T=(0,f.F)(o,u);return T?(0,t.ok)(`The hook last fired in this project at ${T.toISOString().replace(/\.\d+/,"")}.`):(0,t.$e)("The hook has never fired in this project.",`Give ${y} a prompt here, then run this again. If nothing changes, it is skipping the hook.`)}function sn(o,u){const y=(0,B.existsSync)(u.root)?(0,K.t1)(u.root):(0,K.U8)(u.root),T=x(y,o),C=T.every(({status:L})=>L!=="problem"),v=T.flatMap(({name:L,status:S,message:j,remedy:G})=>{const F=`${S.padEnd(9)}${L.padEnd(12)}`;return[F+j,...G===void 0?[]:[" ".repeat(F.length)+G]]});(0,V.ZF)(u,{ok:C,checks:T},v),C||(process.exitCode=V.dc.failedCheck)}})};
