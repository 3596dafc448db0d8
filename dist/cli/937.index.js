"use strict";exports.id=937,exports.ids=[937],exports.modules={36:(function(I,m,n){n.d(m,{DV:function(){return s},Kx:function(){return a},be:function(){return f},dS:function(){return d},xg:function(){return t}});var c=n(8105),o=n(8040),E=n(2668),v=`name: Taskfence accept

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
`,a="OWNER/taskfence@v0",d=`${c.XC} names the placeholder ${a}, and cannot run until it is replaced.`,f="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",e=r=>`name: Taskfence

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
      - uses: ${r}
`;function t(r,i){if(i!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(i))throw new E.z7("usage",`"${i}" does not name an Action.`,"Give it as owner/repo@ref.");const O=(0,o.g7)(r,c.XC),D=(0,o.yR)(O),P=(D??e(a)).replaceAll(a,i??a);if(i!==void 0&&!P.includes(i))return{...o.eo,warnings:[`${c.XC} names another Action, and was left as it is.`]};const{changes:K}=(0,o.dV)(O,P,D===void 0?"audit each pull request":`use ${i}`);return{changes:K,warnings:P.includes(a)?[`${d} ${f}`]:[]}}function s(r){const i=(0,o.g7)(r,c.sg);return(0,o.dV)(i,(0,o.yR)(i)??v,"re-run the check when someone accepts its findings")}}),2526:(function(I,m,n){n.d(m,{Z:function(){return f},h:function(){return a}});var c=n(1656),o=n(2668),E=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,v=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function a(e,t){return(0,o.g7)(e,t).split(`
`).flatMap((s,r)=>{const i=s.trim();if(i===""||i.startsWith("#"))return[];const O=R=>(0,o.Xu)("invalid-signers",{file:t,line:r+1},R,"Replace the line with what `taskfence key` prints."),D=i.match(/(?:"[^"]*"|[^ \t"])+/g)??[],P=D.findIndex((R,k)=>E.test(R)&&D[k+1]?.startsWith("AAAA"));if(P===0)throw O("the line starts with the key, but needs a name or email before it.");if(P===-1||P>2)throw O("the line is not a name, options, key type and key, between spaces.");const K=D[P+1]??"";if(!d(K))throw O("the key is damaged or cut short.");const B=P===2?D[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],y=B.find(R=>!v.test(R));if(y!==void 0)throw O(`OpenSSH has no option ${y}.`);return[{line:i,key:K,isAuthority:B.some(R=>R.toLowerCase()==="cert-authority")}]})}function d(e){const t=Buffer.from(e,"base64");let s=0;for(;s+4<=t.length;)s+=4+t.readUInt32BE(s);return s===t.length&&t.toString("base64")===e}function f(e){const t=new Map,s=({key:r,message:i,signature:O})=>{for(const D of e){const P=D.isAuthority||D.key===r?(0,c.i8)(D.line,i,O):void 0;if(P!==void 0)return P}};return r=>(t.has(r.key)||t.set(r.key,s(r)),t.get(r.key))}}),8105:(function(I,m,n){n.d(m,{VE:function(){return E},XC:function(){return v},Y$:function(){return e},_Q:function(){return f},sg:function(){return a}});var c=n(3315),o=n(5072),E=t=>t===o.g2||t===o.V7,v=".github/workflows/taskfence.yml",a=".github/workflows/taskfence-accept.yml",d=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],f=(0,c.pu)([o.g2,o.V7,...d,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function e(t){return E(t)||[...d,v,a].includes(t)}}),3392:(function(I,m,n){n.d(m,{L:function(){return a},y:function(){return d}});var c=n(4779),o=n(5072),E=n(8161),v=n.n(E);function a(f){const e=(0,c.kc)((0,c.Xh)(f)),s=((0,o.gG)(f?.root??".",["config","user.email"])||(0,E.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${s} namespaces="${o.CU}" ${e}`,principal:s,publicKey:e}}function d({publicKey:f},e){return e.some(({key:t})=>f.endsWith(` ${t}`))}}),5722:(function(I,m,n){n.d(m,{Ow:function(){return f},fs:function(){return d},qc:function(){return v},u0:function(){return a}});var c=n(7870),o=n(9546),E=n(9575);function v(e){const t=e.filter(r=>r!=="git"),s=e.includes("git");return{installers:s&&t.length===0?[]:(0,c.$E)(t),git:s}}function a(e,{changes:t,warnings:s},r){for(const O of t)O.apply();const i=d(t,(0,o.t1)(e.root)?.root);(0,E.ZF)(e,{changes:i,warnings:s},t.length>0?["Done:",...f(i)]:[r]),e.json||(0,E.R8)(s)}function d(e,t){return e.map(({file:s,does:r})=>({file:t&&(0,o.nx)(t,s)||s,does:r}))}function f(e){const t=Math.max(...e.map(({file:s})=>s.length));return e.map(({file:s,does:r})=>`  ${s.padEnd(t)}  ${r}`)}}),9937:(function(I,m,n){n.r(m),n.d(m,{initCommand:function(){return X}});var c=n(5722),o=n(36),E=n(3392),v=n(8105),a=n(7870),d=n(4171),f=n(1075),e=n(4902),t=n(5287),s=n(3011),r=n(4731),i=n(4701),O=n(9455),D=n(2526),P=n(3437),K=n(7655),B=n(9159),y=n(6240),R=n(6630),k=n(1719),Q=n(4779),Z=n(580),j=n(3315),b=n(1656),z=n(1121),F=n(6648),M=n(8040),q=n(8252),p=n(9546),nn=n(804),C=n(5072),L=n(9575),V=n(2668),N={allowCommands:[...j.PV.allowCommands,"git push","gh pr create"]};function Y(_,u,l){const{enforce:h=!1,action:g}=l,T=(0,a.$E)(u),W=(0,M.GV)([H(_,h),...[...C.zH].map(([A,$])=>(0,M.dV)((0,M.g7)(_,A),$,"keep git's rules off the evidence")),(0,o.xg)(_,g),(0,o.DV)(_),...T.map(A=>A.install(_)),h?x(_):M.eo]),U=[...S(_,W),...(0,R.n2)(_)];return(0,M.GV)([W,(0,O.zz)(_,{mayEditCommitted:!0}),{changes:[],warnings:U}])}function H(_,u){const l=(0,M.g7)(_,C.g2),h=(0,M.yR)(l),g=h??`${JSON.stringify(N,null,2)}
`,{requireEvidence:T}=(0,j.o4)(Buffer.from(g));if(!u||T!=="never")return(0,M.dV)(l,g,"create the config");const W=`${h===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,M.dV)(l,(0,F.K)(g,["requireEvidence"],"agents"),W)}function x(_){const u=(0,M.g7)(_,C.V7),l=(0,M.yR)(u)??"",h=(0,E.L)(_);if((0,E.y)(h,(0,D.h)(Buffer.from(l),C.V7)))return M.eo;const g=l===""||l.endsWith(`
`)?"":`
`;return(0,M.dV)(u,`${l}${g}${h.line}
`,`trust the key of ${h.principal}`)}function S({root:_},{changes:u}){const l=[...u.flatMap(({file:g})=>(0,p.nx)(_,g)??[]),C.uf],h=[...(0,k.rO)(_,l)];return h.length===0?[]:[`Git ignores ${(0,V.yU)(h)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var w=`Approved plans will be published: their text is committed in ${C.uf} and shown on the pull request.`,G="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",J=[`Teammates join by adding the line that \`taskfence key\` prints to ${C.V7}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function X(_,u){const l=(0,p.h_)(u.root),{changes:h,warnings:g}=Y(l,_,u),T=(0,c.fs)(h,l.root),W=h.length===0,U=[W?"This repository is already set up.":"Setting up:",...(0,c.Ow)(T),w];u.enforce&&!W?await(0,L.lJ)(u,U,"Require signed evidence from agents?"):u.json||(0,L.yy)(U);for(const $ of h)$.apply();const A=[...W?[]:[G],...u.enforce?J:[]];(0,L.ZF)(u,{changes:T,warnings:g,notes:[w,...A]},A),u.json||(0,L.R8)(g)}})};
