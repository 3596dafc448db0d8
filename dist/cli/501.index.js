"use strict";exports.id=501,exports.ids=[501],exports.modules={6385:(function(y,v,n){n.d(v,{VE:function(){return m},XC:function(){return d},Y$:function(){return c},_Q:function(){return E},sg:function(){return D}});var a=n(6781),s=n(8419),f=n(685),m=_=>_===s.g2v||_===s.V7T,d=".github/workflows/taskfence.yml",D=".github/workflows/taskfence-accept.yml",E=(0,a.pu)([s.g2v,s.V7T,...f.HX,...f.g3,".github/workflows/**",".gitlab-ci.yml"]);function c(_){return m(_)||[...f.HX,d,D].includes(_)}}),1586:(function(y,v,n){n.d(v,{DV:function(){return u},Kx:function(){return d},be:function(){return E},dS:function(){return D},xg:function(){return _}});var a=n(6385),s=n(7956),f=n(6272),m=`name: Taskfence accept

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
`,d="OWNER/taskfence@v0",D=`${a.XC} names the placeholder ${d}, and cannot run until it is replaced.`,E="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",c=l=>`name: Taskfence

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
`;function _(l,t){if(t!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(t))throw new f.z7("usage",`"${t}" does not name an Action.`,"Give it as owner/repo@ref.");const o=(0,s.g7)(l,a.XC),i=(0,s.yR)(o),e=(i??c(d)).replaceAll(d,t??d);if(t!==void 0&&!e.includes(t))return{...s.eo,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{changes:r}=(0,s.dV)(o,e,i===void 0?"audit each pull request":`use ${t}`);return{changes:r,warnings:e.includes(d)?[`${D} ${E}`]:[]}}function u(l){const t=(0,s.g7)(l,a.sg);return(0,s.dV)(t,(0,s.yR)(t)??m,"re-run the check when someone accepts its findings")}}),7610:(function(y,v,n){n.d(v,{$E:function(){return _},Wo:function(){return u},tj:function(){return c}});var a=n(649),s=n(1982),f=n(5227),m=n(685),d=n(6272),D=n(6760),E=n.n(D);function c(t){const o=[...m.Wq,"all"],i=t.find(e=>!o.includes(e));if(i!==void 0)throw new d.z7("unsupported-host",`The host "${i}" is not supported by this release.`,`Name one of: ${o.join(", ")}.`);return t.length===0?a.kZ.filter((e,r)=>r===0||u(e)):a.kZ.filter(({name:e})=>t.includes("all")||t.includes(e))}var _=t=>c(t).map(o=>o.installer(o)),u=({name:t,userFolder:o})=>l(o())||(0,s.jY)(t,void 0);function l(t){return(0,f.s9)(t).some(o=>!o.isDirectory()||l((0,D.join)(t,o.name)))}}),2002:(function(y,v,n){n.d(v,{L:function(){return D}});var a=n(5972),s=n(8601),f=n(8419),m=n(8161),d=n.n(m);function D(E){const c=(0,s.kc)((0,a.Xh)(E)),u=((0,f.gGi)(E?.root??".",["config","user.email"])||(0,m.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${u} namespaces="${s.CU}" ${c}`,principal:u,publicKey:c}}}),1404:(function(y,v,n){n.d(v,{GW:function(){return l},Zg:function(){return E},be:function(){return u},hT:function(){return d}});var a=n(8601),s=n(6272),f=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,m=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function d(t,o){return(0,s.g7)(t,o).split(`
`).flatMap((i,e)=>{const r=i.trim();if(r===""||r.startsWith("#"))return[];const h=K=>(0,s.Xu)("invalid-signers",{file:o,line:e+1},K,"Replace the line with what `taskfence key` prints."),M=r.match(/(?:"[^"]*"|[^ \t"])+/g)??[],C=M.findIndex((K,S)=>f.test(K)&&M[S+1]?.startsWith("AAAA"));if(C===0)throw h("the line starts with the key, but needs a name or email before it.");if(C===-1||C>2)throw h("the line is not a name, options, key type and key, between spaces.");const I=M[C+1]??"";if(!D(I))throw h("the key is damaged or cut short.");const R=C===2?M[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],W=R.find(K=>!m.test(K));if(W!==void 0)throw h(`OpenSSH has no option ${W}.`);const $=R.some(K=>K.toLowerCase()==="cert-authority");return[{line:r,number:e+1,type:M[C]??"",key:I,isAuthority:$}]})}function D(t){const o=Buffer.from(t,"base64");let i=0;for(;i+4<=o.length;)i+=4+o.readUInt32BE(i);return i===o.length&&o.toString("base64")===t}function E(t){const o=new Map,i=({key:e,message:r,signature:h})=>{for(const M of t){const C=M.isAuthority||M.key===e?(0,a.i8)(M.line,r,h):void 0;if(C!==void 0)return C}};return e=>(o.has(e.key)||o.set(e.key,i(e)),o.get(e.key))}var c="Would CI trust this key?",_=5e3,u=(t,o)=>t.filter(({key:i})=>o.endsWith(` ${i}`));function l(t,o){const i=(0,a.kc)(o),e=(I,R)=>E(I)({message:c,signature:R,key:(0,a.i$)(R)??""})!==void 0;if(/^\S+-cert-/.test(i))return e(t,(0,a.Du)(o,c,_));const r=(0,a.Yy)(),[h="",M=""]=r.publicKey.split(" "),C=u(t,i).map(I=>{const R=I.line.lastIndexOf(I.type,I.line.indexOf(I.key));return{...I,type:h,key:M,line:I.line.slice(0,R)+r.publicKey}});return e(C,(0,a.KY)(r,c))}}),6227:(function(y,v,n){n.d(v,{Ow:function(){return E},fs:function(){return D},qc:function(){return m},u0:function(){return d}});var a=n(7610),s=n(4405),f=n(2139);function m(c){const _=c.filter(l=>l!=="git"),u=c.includes("git");return{installers:u&&_.length===0?[]:(0,a.$E)(_),git:u}}function d(c,{changes:_,warnings:u},l){for(const o of _)o.apply();const t=D(_,(0,s.t1)(c.root)?.root);(0,f.ZF)(c,{changes:t,warnings:u},_.length>0?["Done:",...E(t)]:[l]),c.json||(0,f.R8)(u)}function D(c,_){return c.map(({file:u,does:l})=>({file:_&&(0,s.nx)(_,u)||u,does:l}))}function E(c){const _=Math.max(...c.map(({file:u})=>u.length));return c.map(({file:u,does:l})=>`  ${u.padEnd(_)}  ${l}`)}}),8900:(function(y,v,n){n.d(v,{Su:function(){return t},_c:function(){return o},y9:function(){return u},zz:function(){return l}});var a=n(1982),s=n(5227),f=n(7956),m=n(4405),d=n(8419),D=n(6272),E=n(3024),c=n.n(E),_="Commits will not pick up the evidence";function u(i){try{if(!(0,m.AN)(i))return;const{changes:e,warnings:r}=l(i,{mayEditCommitted:!1});for(const h of e)h.apply();return r[0]}catch(e){return`${_}: ${(0,D.WE)(e)}`}}function l(i,{mayEditCommitted:e}){const r=(0,s.L9)(i.root);if(!r)return f.eo;const h=[],M=[],C=(0,s.lC)(process.execPath,(0,a.YM)());if(!(((0,d.OkP)()||i.isSandboxed)&&(0,E.existsSync)(r.launcher))&&(0,s.Uq)(r.launcher)!==Buffer.from(C).toString("latin1")){const R=()=>(0,s.lF)(r.launcher,Buffer.from(C));h.push({file:r.launcher,does:"tell the git hooks where Taskfence is",apply:R})}h.push(...(0,s.W_)(r));for(const R of r.hooks.filter(W=>!(0,s.Yg)(W.file))){const W=(0,s.wJ)(R,e);typeof W!="string"?h.push(W):R.event==="pre-commit"&&M.push(`${_}: ${W}`)}return{changes:h,warnings:M}}function t(i){const e=(0,s.L9)(i.root);if(!e)return f.eo;const r=e.hooks.filter(({place:h})=>h!=="shared").flatMap(s.Jk);if((0,E.existsSync)(e.launcher)){const h=()=>(0,E.rmSync)(e.launcher);r.push({file:e.launcher,does:"remove it",apply:h})}return{changes:r,warnings:[]}}function o(i){const e=(0,s.L9)(i.root),r=e?.hooks.find(({event:M})=>M==="pre-commit");if(!e||!r)return"This is not a git repository.";if(!(0,s.Yg)(r.file))return`${r.file} does not run Taskfence.`;const h=(0,s.cj)((0,E.existsSync)(e.launcher)?(0,E.readFileSync)(e.launcher,"utf8"):"");return h!==void 0&&(0,E.existsSync)(h)?void 0:"The git hook does not know where Taskfence is."}}),9501:(function(y,v,n){n.r(v),n.d(v,{initCommand:function(){return z}});var a=n(2002),s=n(6227),f=n(1586),m=n(6385),d=n(7610),D=n(649),E=n(6237),c=n(5219),_=n(8900),u=n(1404),l=n(8628),t=n(5083),o=n(5177),i=n(7955),e=n(6240),r=n(2358),h=n(1982),M=n(9937),C=n(5227),I=n(7519),R=n(5972),W=n(6781),$=n(8601),K=n(1482),S=n(6109),A=n(7956),b=n(2698),H=n(4405),q=n(7713),B=n(8419),j=n(2139),V=n(6272),x={allowCommands:[...$.PV.allowCommands,"git push","gh pr create"]};function X(O,P,g){const{enforce:T=!1,action:L}=g,k=(0,d.$E)(P),U=(0,A.GV)([N(O,T),...[...$.zH].map(([p,F])=>(0,A.dV)((0,A.g7)(O,p),F,"keep git's rules off the evidence")),(0,f.xg)(O,L),(0,f.DV)(O),...k.map(p=>p.install(O)),T?Y(O):A.eo]),G=[...J(O,U),...(0,h.n2)(O)];return(0,A.GV)([U,(0,_.zz)(O,{mayEditCommitted:!0}),{changes:[],warnings:G}])}function N(O,P){const g=(0,A.g7)(O,B.g2v),T=(0,A.yR)(g),L=T??`${JSON.stringify(x,null,2)}
`,{requireEvidence:k}=(0,W.o4)(Buffer.from(L));if(!P||k!=="never")return(0,A.dV)(g,L,"create the config");const U=`${T===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,A.dV)(g,(0,S.K)(L,["requireEvidence"],"agents"),U)}function Y(O){const P=(0,A.g7)(O,B.V7T),g=(0,A.yR)(P)??"",T=(0,a.L)(O);if((0,u.GW)((0,u.hT)(Buffer.from(g),B.V7T),(0,R.Xh)(O)))return A.eo;const L=g===""||g.endsWith(`
`)?"":`
`;return(0,A.dV)(P,`${g}${L}${T.line}
`,`trust the key of ${T.principal}`)}function J({root:O},{changes:P}){const g=[...P.flatMap(({file:L})=>(0,H.nx)(O,L)??[]),B.uf1],T=[...(0,C.rO)(O,g)];return T.length===0?[]:[`Git ignores ${(0,V.yU)(T)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var w=`Approved plans will be published: their text is committed in ${B.uf1} and shown on the pull request.`,Q="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",Z=[`Teammates join by adding the line that \`taskfence key\` prints to ${B.V7T}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function z(O,P){const g=(0,H.h_)(P.root),{changes:T,warnings:L}=X(g,O,P),k=(0,s.fs)(T,g.root),U=T.length===0,G=[U?"This repository is already set up.":"Setting up:",...(0,s.Ow)(k),w];P.enforce&&!U?await(0,j.lJ)(P,G,"Require signed evidence from agents?"):P.json||(0,j.yy)(G);for(const F of T)F.apply();const p=[...U?[]:[Q],...P.enforce?Z:[]];(0,j.ZF)(P,{changes:k,warnings:L,notes:[w,...p]},p),P.json||(0,j.R8)(L)}})};
