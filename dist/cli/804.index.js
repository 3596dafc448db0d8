"use strict";exports.id=804,exports.ids=[804],exports.modules={3534:(function(y,R,n){n.d(R,{L:function(){return r},y:function(){return g}});var d=n(4187),o=n(6351),m=n(8161),v=n.n(m);function r(P){const E=(0,d.kc)((0,d.Xh)(P)),f=((0,o.gG)(P?.root??".",["config","user.email"])||(0,m.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${f} namespaces="${o.CU}" ${E}`,principal:f,publicKey:E}}function g({publicKey:P},E){return E.some(({key:s})=>P.endsWith(` ${s}`))}}),3325:(function(y,R,n){n.d(R,{Br:function(){return s},Kx:function(){return r},be:function(){return P},dS:function(){return g},zQ:function(){return f}});var d=n(2584),o=n(1713),m=n(6584),v=`name: Taskfence accept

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
`,r="OWNER/taskfence@v0",g=`${d.XC} names the placeholder ${r}, and cannot run until it is replaced.`,P="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",E=a=>`name: Taskfence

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
`;function s(a,_){if(_!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(_))throw new m.z7("usage",`"${_}" does not name an Action.`,"Give it as owner/repo@ref.");const C=(0,o.g7)(a,d.XC),M=(0,o.yR)(C),t=(M??E(r)).replaceAll(r,_??r);if(_!==void 0&&!t.includes(_))return{...o.OH,warnings:[`${d.XC} names another Action, and was left as it is.`]};const{steps:e}=(0,o.dV)(C,t,M===void 0?"audit each pull request":`use ${_}`);return{steps:e,warnings:t.includes(r)?[`${g} ${P}`]:[]}}function f(a){const _=(0,o.g7)(a,d.sg);return(0,o.dV)(_,(0,o.yR)(_)??v,"re-run the check when someone accepts its findings")}}),8363:(function(y,R,n){n.d(R,{Je:function(){return s},Ow:function(){return M},Wd:function(){return f},fs:function(){return C}});var d=n(5197),o=n(9851),m=n(9459),v=n(1713),r=n(5371),g=n(2844),P=n(3024),E=n.n(P);function s(t,e){const{installers:i,git:c}=a(t),h=e.scope==="project"?(0,r.h_)(e.root):void 0,T=c?(0,r.h_)(e.root):(0,r.t1)(e.root),p=(0,v.c9)([...i.map(A=>A.install(h)),T&&(c||(0,r.AN)(T))?(0,o.TW)(T,{mayEditCommitted:c}):v.OH,{steps:[],warnings:h?(0,m.n2)(h):[]}]);_(e,p,"The hooks are already installed.")}function f(t,e){const{installers:i,git:c}=a(t.length>0?t:["all"]),h=e.scope==="project"?(0,r.h_)(e.root):void 0,T=(0,v.c9)([...i.map(A=>A.uninstall(h)),c?(0,o.Su)((0,r.h_)(e.root)):v.OH]),p=(0,r.nF)();p!==void 0&&T.steps.length>0&&(0,P.rmSync)(p,{recursive:!0,force:!0}),_(e,T,`There are no hooks to take out${c?"":` at ${e.scope} scope`}.`)}function a(t){const e=t.filter(c=>c!=="git"),i=t.includes("git");return{installers:i&&e.length===0?[]:(0,d.$E)(e),git:i}}function _(t,{steps:e,warnings:i},c){for(const T of e)T.apply();const h=C(e,(0,r.t1)(t.root)?.root);(0,g.ZF)(t,{changes:h,warnings:i},e.length>0?["Done:",...M(h)]:[c]),t.json||(0,g.R8)(i)}function C(t,e){return t.map(({file:i,does:c})=>({file:e&&(0,r.nx)(e,i)||i,does:c}))}function M(t){const e=Math.max(...t.map(({file:i})=>i.length));return t.map(({file:i,does:c})=>`  ${i.padEnd(e)}  ${c}`)}}),7211:(function(y,R,n){n.d(R,{Z:function(){return P},h:function(){return r}});var d=n(8554),o=n(6584),m=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,v=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function r(E,s){return(0,o.g7)(E,s).split(`
`).flatMap((f,a)=>{const _=f.trim();if(_===""||_.startsWith("#"))return[];const C=h=>(0,o.Xu)("invalid-signers",{file:s,line:a+1},h,"Replace the line with what `taskfence key` prints."),M=_.match(/(?:"[^"]*"|[^ \t"])+/g)??[],t=M.findIndex((h,T)=>m.test(h)&&M[T+1]?.startsWith("AAAA"));if(t===0)throw C("the line starts with the key, but needs a name or email before it.");if(t===-1||t>2)throw C("the line is not a name, options, key type and key, between spaces.");const e=M[t+1]??"";if(!g(e))throw C("the key is damaged or cut short.");const i=t===2?M[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],c=i.find(h=>!v.test(h));if(c!==void 0)throw C(`OpenSSH has no option ${c}.`);return[{line:_,key:e,isAuthority:i.some(h=>h.toLowerCase()==="cert-authority")}]})}function g(E){const s=Buffer.from(E,"base64");let f=0;for(;f+4<=s.length;)f+=4+s.readUInt32BE(f);return f===s.length&&s.toString("base64")===E}function P(E){const s=new Map,f=({key:a,message:_,signature:C})=>{for(const M of E){const t=M.isAuthority||M.key===a?(0,d.i8)(M.line,_,C):void 0;if(t!==void 0)return t}};return a=>(s.has(a.key)||s.set(a.key,f(a)),s.get(a.key))}}),2584:(function(y,R,n){n.d(R,{VE:function(){return m},XC:function(){return v},Y$:function(){return E},_Q:function(){return P},sg:function(){return r}});var d=n(1636),o=n(6351),m=s=>s===o.g2||s===o.V7,v=".github/workflows/taskfence.yml",r=".github/workflows/taskfence-accept.yml",g=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],P=(0,d.pu)([o.g2,o.V7,...g,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function E(s){return m(s)||[...g,v,r].includes(s)}}),8804:(function(y,R,n){n.r(R),n.d(R,{initCommand:function(){return Z}});var d=n(8363),o=n(3325),m=n(3534),v=n(5197),r=n(2017),g=n(8427),P=n(6435),E=n(9368),s=n(3195),f=n(4563),a=n(9851),_=n(852),C=n(2584),M=n(4838),t=n(7211),e=n(5170),i=n(9959),c=n(9459),h=n(9159),T=n(8548),p=n(7330),A=n(1636),Q=n(4187),z=n(8554),b=n(167),N=n(6648),I=n(1713),q=n(6021),nn=n(552),F=n(5371),K=n(6351),j=n(2844),w=n(6584),H={allowCommands:[...A.PV.allowCommands,"git push","gh pr create"]};function V(u,l,D){const{enforce:O=!1,action:W}=D,U=(0,v.$E)(l),L=(0,I.c9)([X(u,O),...[...K.zH].map(([B,$])=>(0,I.dV)((0,I.g7)(u,B),$,"keep git's rules off the evidence")),(0,o.Br)(u,W),(0,o.zQ)(u),...U.map(B=>B.install(u)),O?x(u):I.OH]),k=[...G(u,L),...(0,c.n2)(u)];return(0,I.c9)([L,(0,a.TW)(u,{mayEditCommitted:!0}),{steps:[],warnings:k}])}function X(u,l){const D=(0,I.g7)(u,K.g2),O=(0,I.yR)(D),W=O??`${JSON.stringify(H,null,2)}
`,{requireEvidence:U}=(0,A.o4)(Buffer.from(W));if(!l||U!=="never")return(0,I.dV)(D,W,"create the config");const L=`${O===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,I.dV)(D,(0,N.K)(W,["requireEvidence"],"agents"),L)}function x(u){const l=(0,I.g7)(u,K.V7),D=(0,I.yR)(l)??"",O=(0,m.L)(u);if((0,m.y)(O,(0,t.h)(Buffer.from(D),K.V7)))return I.OH;const W=D===""||D.endsWith(`
`)?"":`
`;return(0,I.dV)(l,`${D}${W}${O.line}
`,`trust the key of ${O.principal}`)}function G({root:u},{steps:l}){const D=[...l.flatMap(({file:W})=>(0,F.nx)(u,W)??[]),K.uf],O=[...(0,T.rO)(u,D)];return O.length===0?[]:[`Git ignores ${(0,w.yU)(O)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var S=`Approved plans will be published: their text is committed in ${K.uf} and shown on the pull request.`,J="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",Y=[`Teammates join by adding the line that \`taskfence key\` prints to ${K.V7}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function Z(u,l){const D=(0,F.h_)(l.root),{steps:O,warnings:W}=V(D,u,l),U=(0,d.fs)(O,D.root),L=O.length===0,k=[L?"This repository is already set up.":"Setting up:",...(0,d.Ow)(U),S];l.enforce&&!L?await(0,j.lJ)(l,k,"Require signed evidence from agents?"):l.json||(0,j.yy)(k);for(const $ of O)$.apply();const B=[...L?[]:[J],...l.enforce?Y:[]];(0,j.ZF)(l,{changes:U,warnings:W,notes:[S,...B]},B),l.json||(0,j.R8)(W)}})};
