"use strict";exports.id=434,exports.ids=[434],exports.modules={3608:(function(y,L,n){n.d(L,{Br:function(){return s},Kx:function(){return r},be:function(){return P},dS:function(){return g},zQ:function(){return f}});var d=n(5824),o=n(1713),m=n(6584),v=`name: Taskfence accept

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
`,r="OWNER/taskfence@v0",g=`${d.XC} names the placeholder ${r}, and cannot run until it is replaced.`,P="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",h=a=>`name: Taskfence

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
      - uses: ${a}
`;function s(a,_){if(_!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(_))throw new m.z7("usage",`"${_}" does not name an Action.`,"Give it as owner/repo@ref.");const C=(0,o.g7)(a,d.XC),M=(0,o.yR)(C),t=(M??h(r)).replaceAll(r,_??r);if(_!==void 0&&!t.includes(_))return{...o.OH,warnings:[`${d.XC} names another Action, and was left as it is.`]};const{steps:e}=(0,o.dV)(C,t,M===void 0?"audit each pull request":`use ${_}`);return{steps:e,warnings:t.includes(r)?[`${g} ${P}`]:[]}}function f(a){const _=(0,o.g7)(a,d.sg);return(0,o.dV)(_,(0,o.yR)(_)??v,"re-run the check when someone accepts its findings")}}),3534:(function(y,L,n){n.d(L,{L:function(){return r},y:function(){return g}});var d=n(4187),o=n(6351),m=n(8161),v=n.n(m);function r(P){const h=(0,d.kc)((0,d.Xh)(P)),f=((0,o.gG)(P?.root??".",["config","user.email"])||(0,m.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${f} namespaces="${o.CU}" ${h}`,principal:f,publicKey:h}}function g({publicKey:P},h){return h.some(({key:s})=>P.endsWith(` ${s}`))}}),5824:(function(y,L,n){n.d(L,{VE:function(){return m},XC:function(){return v},Y$:function(){return h},_Q:function(){return P},sg:function(){return r}});var d=n(7213),o=n(6351),m=s=>s===o.g2||s===o.V7,v=".github/workflows/taskfence.yml",r=".github/workflows/taskfence-accept.yml",g=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],P=(0,d.pu)([o.g2,o.V7,...g,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function h(s){return m(s)||[...g,v,r].includes(s)}}),2559:(function(y,L,n){n.d(L,{Je:function(){return s},Ow:function(){return M},Wd:function(){return f},fs:function(){return C}});var d=n(4135),o=n(1242),m=n(9459),v=n(1713),r=n(5371),g=n(2844),P=n(3024),h=n.n(P);function s(t,e){const{installers:i,git:c}=a(t),E=e.scope==="project"?(0,r.h_)(e.root):void 0,R=c?(0,r.h_)(e.root):(0,r.t1)(e.root),p=(0,v.c9)([...i.map(A=>A.install(E)),R&&(c||(0,r.AN)(R))?(0,o.TW)(R,{mayEditCommitted:c}):v.OH,{steps:[],warnings:E?(0,m.n2)(E):[]}]);_(e,p,"The hooks are already installed.")}function f(t,e){const{installers:i,git:c}=a(t.length>0?t:["all"]),E=e.scope==="project"?(0,r.h_)(e.root):void 0,R=(0,v.c9)([...i.map(A=>A.uninstall(E)),c?(0,o.Su)((0,r.h_)(e.root)):v.OH]),p=(0,r.nF)();p!==void 0&&R.steps.length>0&&(0,P.rmSync)(p,{recursive:!0,force:!0}),_(e,R,`There are no hooks to take out${c?"":` at ${e.scope} scope`}.`)}function a(t){const e=t.filter(c=>c!=="git"),i=t.includes("git");return{installers:i&&e.length===0?[]:(0,d.$E)(e),git:i}}function _(t,{steps:e,warnings:i},c){for(const R of e)R.apply();const E=C(e,(0,r.t1)(t.root)?.root);(0,g.ZF)(t,{changes:E,warnings:i},e.length>0?["Done:",...M(E)]:[c]),t.json||(0,g.R8)(i)}function C(t,e){return t.map(({file:i,does:c})=>({file:e&&(0,r.nx)(e,i)||i,does:c}))}function M(t){const e=Math.max(...t.map(({file:i})=>i.length));return t.map(({file:i,does:c})=>`  ${i.padEnd(e)}  ${c}`)}}),7211:(function(y,L,n){n.d(L,{Z:function(){return P},h:function(){return r}});var d=n(8554),o=n(6584),m=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,v=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function r(h,s){return(0,o.g7)(h,s).split(`
`).flatMap((f,a)=>{const _=f.trim();if(_===""||_.startsWith("#"))return[];const C=E=>(0,o.Xu)("invalid-signers",{file:s,line:a+1},E,"Replace the line with what `taskfence key` prints."),M=_.match(/(?:"[^"]*"|[^ \t"])+/g)??[],t=M.findIndex((E,R)=>m.test(E)&&M[R+1]?.startsWith("AAAA"));if(t===0)throw C("the line starts with the key, but needs a name or email before it.");if(t===-1||t>2)throw C("the line is not a name, options, key type and key, between spaces.");const e=M[t+1]??"";if(!g(e))throw C("the key is damaged or cut short.");const i=t===2?M[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],c=i.find(E=>!v.test(E));if(c!==void 0)throw C(`OpenSSH has no option ${c}.`);return[{line:_,key:e,isAuthority:i.some(E=>E.toLowerCase()==="cert-authority")}]})}function g(h){const s=Buffer.from(h,"base64");let f=0;for(;f+4<=s.length;)f+=4+s.readUInt32BE(f);return f===s.length&&s.toString("base64")===h}function P(h){const s=new Map,f=({key:a,message:_,signature:C})=>{for(const M of h){const t=M.isAuthority||M.key===a?(0,d.i8)(M.line,_,C):void 0;if(t!==void 0)return t}};return a=>(s.has(a.key)||s.set(a.key,f(a)),s.get(a.key))}}),7434:(function(y,L,n){n.r(L),n.d(L,{initCommand:function(){return Y}});var d=n(2559),o=n(3608),m=n(3534),v=n(4135),r=n(7757),g=n(5627),P=n(9083),h=n(799),s=n(6534),f=n(7113),a=n(1242),_=n(852),C=n(5824),M=n(5118),t=n(7211),e=n(2421),i=n(9959),c=n(9459),E=n(9159),R=n(4420),p=n(7330),A=n(7213),Q=n(4187),z=n(8554),b=n(167),H=n(6648),T=n(1713),q=n(6021),nn=n(552),S=n(5371),K=n(6351),j=n(2844),N=n(6584),w={allowCommands:[...A.PV.allowCommands,"git push","gh pr create"]};function V(u,l,D){const{enforce:O=!1,action:W}=D,B=(0,v.$E)(l),I=(0,T.c9)([x(u,O),...[...K.zH].map(([U,$])=>(0,T.dV)((0,T.g7)(u,U),$,"keep git's rules off the evidence")),(0,o.Br)(u,W),(0,o.zQ)(u),...B.map(U=>U.install(u)),O?G(u):T.OH]),k=[...Z(u,I),...(0,c.n2)(u)];return(0,T.c9)([I,(0,a.TW)(u,{mayEditCommitted:!0}),{steps:[],warnings:k}])}function x(u,l){const D=(0,T.g7)(u,K.g2),O=(0,T.yR)(D),W=O??`${JSON.stringify(w,null,2)}
`,{requireEvidence:B}=(0,A.o4)(Buffer.from(W));if(!l||B!=="never")return(0,T.dV)(D,W,"create the config");const I=`${O===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,T.dV)(D,(0,H.K)(W,["requireEvidence"],"agents"),I)}function G(u){const l=(0,T.g7)(u,K.V7),D=(0,T.yR)(l)??"",O=(0,m.L)(u);if((0,m.y)(O,(0,t.h)(Buffer.from(D),K.V7)))return T.OH;const W=D===""||D.endsWith(`
`)?"":`
`;return(0,T.dV)(l,`${D}${W}${O.line}
`,`trust the key of ${O.principal}`)}function Z({root:u},{steps:l}){const D=[...l.flatMap(({file:W})=>(0,S.nx)(u,W)??[]),K.uf],O=[...(0,R.rO)(u,D)];return O.length===0?[]:[`Git ignores ${(0,N.yU)(O)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var F=`Approved plans will be published: their text is committed in ${K.uf} and shown on the pull request.`,X="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",J=[`Teammates join by adding the line that \`taskfence key\` prints to ${K.V7}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function Y(u,l){const D=(0,S.h_)(l.root),{steps:O,warnings:W}=V(D,u,l),B=(0,d.fs)(O,D.root),I=O.length===0,k=[I?"This repository is already set up.":"Setting up:",...(0,d.Ow)(B),F];l.enforce&&!I?await(0,j.lJ)(l,k,"Require signed evidence from agents?"):l.json||(0,j.yy)(k);for(const $ of O)$.apply();const U=[...I?[]:[X],...l.enforce?J:[]];(0,j.ZF)(l,{changes:B,warnings:W,notes:[F,...U]},U),l.json||(0,j.R8)(W)}})};
