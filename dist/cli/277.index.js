"use strict";exports.id=277,exports.ids=[277],exports.modules={5178:(function(K,v,n){n.d(v,{VE:function(){return m},XC:function(){return d},Y$:function(){return c},_Q:function(){return h},sg:function(){return M}});var a=n(9457),s=n(8419),f=n(685),m=_=>_===s.g2v||_===s.V7T,d=".github/workflows/taskfence.yml",M=".github/workflows/taskfence-accept.yml",h=(0,a.pu)([s.g2v,s.V7T,...f.HX,...f.g3,".github/workflows/**",".gitlab-ci.yml"]);function c(_){return m(_)||[...f.HX,d,M].includes(_)}}),5636:(function(K,v,n){n.d(v,{Ow:function(){return h},fs:function(){return M},qc:function(){return m},u0:function(){return d}});var a=n(3096),s=n(4405),f=n(3407);function m(c){const _=c.filter(l=>l!=="git"),u=c.includes("git");return{installers:u&&_.length===0?[]:(0,a.$E)(_),git:u}}function d(c,{changes:_,warnings:u},l){for(const o of _)o.apply();const t=M(_,(0,s.t1)(c.root)?.root);(0,f.ZF)(c,{changes:t,warnings:u},_.length>0?["Done:",...h(t)]:[l]),c.json||(0,f.R8)(u)}function M(c,_){return c.map(({file:u,does:l})=>({file:_&&(0,s.nx)(_,u)||u,does:l}))}function h(c){const _=Math.max(...c.map(({file:u})=>u.length));return c.map(({file:u,does:l})=>`  ${u.padEnd(_)}  ${l}`)}}),3926:(function(K,v,n){n.d(v,{GW:function(){return l},Zg:function(){return h},be:function(){return u},hT:function(){return d}});var a=n(1474),s=n(6272),f=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,m=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function d(t,o){return(0,s.g7)(t,o).split(`
`).flatMap((i,e)=>{const r=i.trim();if(r===""||r.startsWith("#"))return[];const E=U=>(0,s.Xu)("invalid-signers",{file:o,line:e+1},U,"Replace the line with what `taskfence key` prints."),P=r.match(/(?:"[^"]*"|[^ \t"])+/g)??[],g=P.findIndex((U,C)=>f.test(U)&&P[C+1]?.startsWith("AAAA"));if(g===0)throw E("the line starts with the key, but needs a name or email before it.");if(g===-1||g>2)throw E("the line is not a name, options, key type and key, between spaces.");const A=P[g+1]??"";if(!M(A))throw E("the key is damaged or cut short.");const L=g===2?P[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],I=L.find(U=>!m.test(U));if(I!==void 0)throw E(`OpenSSH has no option ${I}.`);const S=L.some(U=>U.toLowerCase()==="cert-authority");return[{line:r,number:e+1,type:P[g]??"",key:A,isAuthority:S}]})}function M(t){const o=Buffer.from(t,"base64");let i=0;for(;i+4<=o.length;)i+=4+o.readUInt32BE(i);return i===o.length&&o.toString("base64")===t}function h(t){const o=new Map,i=({key:e,message:r,signature:E})=>{for(const P of t){const g=P.isAuthority||P.key===e?(0,a.i8)(P.line,r,E):void 0;if(g!==void 0)return g}};return e=>(o.has(e.key)||o.set(e.key,i(e)),o.get(e.key))}var c="Would CI trust this key?",_=5e3,u=(t,o)=>t.filter(({key:i})=>o.endsWith(` ${i}`));function l(t,o){const i=(0,a.kc)(o),e=(A,L)=>h(A)({message:c,signature:L,key:(0,a.i$)(L)??""})!==void 0;if(/^\S+-cert-/.test(i))return e(t,(0,a.Du)(o,c,_));const r=(0,a.Yy)(),[E="",P=""]=r.publicKey.split(" "),g=u(t,i).map(A=>{const L=A.line.lastIndexOf(A.type,A.line.indexOf(A.key));return{...A,type:E,key:P,line:A.line.slice(0,L)+r.publicKey}});return e(g,(0,a.KY)(r,c))}}),3096:(function(K,v,n){n.d(v,{$E:function(){return _},Wo:function(){return u},tj:function(){return c}});var a=n(6514),s=n(1982),f=n(5657),m=n(685),d=n(6272),M=n(6760),h=n.n(M);function c(t){const o=[...m.Wq,"all"],i=t.find(e=>!o.includes(e));if(i!==void 0)throw new d.z7("unsupported-host",`The host "${i}" is not supported by this release.`,`Name one of: ${o.join(", ")}.`);return t.length===0?a.kZ.filter((e,r)=>r===0||u(e)):a.kZ.filter(({name:e})=>t.includes("all")||t.includes(e))}var _=t=>c(t).map(o=>o.installer(o)),u=({name:t,userFolder:o})=>l(o())||(0,s.jY)(t,void 0);function l(t){return(0,f.s9)(t).some(o=>!o.isDirectory()||l((0,M.join)(t,o.name)))}}),6891:(function(K,v,n){n.d(v,{Su:function(){return t},_c:function(){return o},y9:function(){return u},zz:function(){return l}});var a=n(1982),s=n(5657),f=n(7956),m=n(4405),d=n(8419),M=n(6272),h=n(3024),c=n.n(h),_="Commits will not pick up the evidence";function u(i){try{if(!(0,m.AN)(i))return;const{changes:e,warnings:r}=l(i,{mayEditCommitted:!1});for(const E of e)E.apply();return r[0]}catch(e){return`${_}: ${(0,M.WE)(e)}`}}function l(i,{mayEditCommitted:e}){const r=(0,s.L9)(i.root);if(!r)return f.eo;const E=[],P=[],g=(0,s.lC)(process.execPath,(0,a.YM)());if(!(((0,d.OkP)()||i.isSandboxed)&&(0,h.existsSync)(r.launcher))&&(0,s.Uq)(r.launcher)!==Buffer.from(g).toString("latin1")){const L=()=>(0,s.lF)(r.launcher,Buffer.from(g));E.push({file:r.launcher,does:"tell the git hooks where Taskfence is",apply:L})}E.push(...(0,s.W_)(r));for(const L of r.hooks.filter(I=>!(0,s.Yg)(I.file))){const I=(0,s.wJ)(L,e);typeof I!="string"?E.push(I):L.event==="pre-commit"&&P.push(`${_}: ${I}`)}return{changes:E,warnings:P}}function t(i){const e=(0,s.L9)(i.root);if(!e)return f.eo;const r=e.hooks.filter(({place:E})=>E!=="shared").flatMap(s.Jk);if((0,h.existsSync)(e.launcher)){const E=()=>(0,h.rmSync)(e.launcher);r.push({file:e.launcher,does:"remove it",apply:E})}return{changes:r,warnings:[]}}function o(i){const e=(0,s.L9)(i.root),r=e?.hooks.find(({event:P})=>P==="pre-commit");if(!e||!r)return"This is not a git repository.";if(!(0,s.Yg)(r.file))return`${r.file} does not run Taskfence.`;const E=(0,s.cj)((0,h.existsSync)(e.launcher)?(0,h.readFileSync)(e.launcher,"utf8"):"");return E!==void 0&&(0,h.existsSync)(E)?void 0:"The git hook does not know where Taskfence is."}}),6349:(function(K,v,n){n.d(v,{L:function(){return M}});var a=n(2100),s=n(1474),f=n(8419),m=n(8161),d=n.n(m);function M(h){const c=(0,s.kc)((0,a.Xh)(h)),u=((0,f.gGi)(h?.root??".",["config","user.email"])||(0,m.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${u} namespaces="${s.CU}" ${c}`,principal:u,publicKey:c}}}),7271:(function(K,v,n){n.d(v,{DV:function(){return u},Kx:function(){return d},be:function(){return h},dS:function(){return M},xg:function(){return _}});var a=n(5178),s=n(7956),f=n(6272),m=`name: Taskfence accept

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
`,d="OWNER/taskfence@v0",M=`${a.XC} names the placeholder ${d}, and cannot run until it is replaced.`,h="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",c=l=>`name: Taskfence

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
`;function _(l,t){if(t!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(t))throw new f.z7("usage",`"${t}" does not name an Action.`,"Give it as owner/repo@ref.");const o=(0,s.g7)(l,a.XC),i=(0,s.yR)(o),e=(i??c(d)).replaceAll(d,t??d);if(t!==void 0&&!e.includes(t))return{...s.eo,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{changes:r}=(0,s.dV)(o,e,i===void 0?"audit each pull request":`use ${t}`);return{changes:r,warnings:e.includes(d)?[`${M} ${h}`]:[]}}function u(l){const t=(0,s.g7)(l,a.sg);return(0,s.dV)(t,(0,s.yR)(t)??m,"re-run the check when someone accepts its findings")}}),9277:(function(K,v,n){n.r(v),n.d(v,{initCommand:function(){return Z}});var a=n(6349),s=n(5636),f=n(7271),m=n(5178),d=n(3096),M=n(6514),h=n(246),c=n(614),_=n(6891),u=n(3926),l=n(2135),t=n(771),o=n(8677),i=n(4645),e=n(2358),r=n(1982),E=n(9937),P=n(5657),g=n(7606),A=n(2100),L=n(9457),I=n(1474),S=n(1482),U=n(6109),C=n(7956),z=n(2698),F=n(4405),b=n(7713),y=n(8419),$=n(3407),w=n(6272),N={allowCommands:[...I.PV.allowCommands,"git push","gh pr create"]};function H(O,D,T){const{enforce:R=!1,action:W}=T,k=(0,d.$E)(D),B=(0,C.GV)([x(O,R),...[...I.zH].map(([p,G])=>(0,C.dV)((0,C.g7)(O,p),G,"keep git's rules off the evidence")),(0,f.xg)(O,W),(0,f.DV)(O),...k.map(p=>p.install(O)),R?Y(O):C.eo]),j=[...X(O,B),...(0,r.n2)(O)];return(0,C.GV)([B,(0,_.zz)(O,{mayEditCommitted:!0}),{changes:[],warnings:j}])}function x(O,D){const T=(0,C.g7)(O,y.g2v),R=(0,C.yR)(T),W=R??`${JSON.stringify(N,null,2)}
`,{requireEvidence:k}=(0,L.o4)(Buffer.from(W));if(!D||k!=="never")return(0,C.dV)(T,W,"create the config");const B=`${R===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,C.dV)(T,(0,U.K)(W,["requireEvidence"],"agents"),B)}function Y(O){const D=(0,C.g7)(O,y.V7T),T=(0,C.yR)(D)??"",R=(0,a.L)(O);if((0,u.GW)((0,u.hT)(Buffer.from(T),y.V7T),(0,A.Xh)(O)))return C.eo;const W=T===""||T.endsWith(`
`)?"":`
`;return(0,C.dV)(D,`${T}${W}${R.line}
`,`trust the key of ${R.principal}`)}function X({root:O},{changes:D}){const T=[...D.flatMap(({file:W})=>(0,F.nx)(O,W)??[]),y.uf1],R=[...(0,P.rO)(O,T)];return R.length===0?[]:[`Git ignores ${(0,w.yU)(R)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var V=`Approved plans will be published: their text is committed in ${y.uf1} and shown on the pull request.`,Q="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",J=[`Teammates join by adding the line that \`taskfence key\` prints to ${y.V7T}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function Z(O,D){const T=(0,F.h_)(D.root),{changes:R,warnings:W}=H(T,O,D),k=(0,s.fs)(R,T.root),B=R.length===0,j=[B?"This repository is already set up.":"Setting up:",...(0,s.Ow)(k),V];D.enforce&&!B?await(0,$.lJ)(D,j,"Require signed evidence from agents?"):D.json||(0,$.yy)(j);for(const G of R)G.apply();const p=[...B?[]:[Q],...D.enforce?J:[]];(0,$.ZF)(D,{changes:k,warnings:W,notes:[V,...p]},p),D.json||(0,$.R8)(W)}})};
