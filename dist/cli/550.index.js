"use strict";exports.id=550,exports.ids=[550],exports.modules={5347:(function(y,R,n){n.d(R,{Br:function(){return s},Kx:function(){return r},be:function(){return P},dS:function(){return g},zQ:function(){return f}});var d=n(5156),o=n(4223),D=n(6584),v=`name: Taskfence accept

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
`;function s(a,_){if(_!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(_))throw new D.z7("usage",`"${_}" does not name an Action.`,"Give it as owner/repo@ref.");const T=(0,o.g7)(a,d.XC),M=(0,o.yR)(T),t=(M??E(r)).replaceAll(r,_??r);if(_!==void 0&&!t.includes(_))return{...o.OH,warnings:[`${d.XC} names another Action, and was left as it is.`]};const{steps:e}=(0,o.dV)(T,t,M===void 0?"audit each pull request":`use ${_}`);return{steps:e,warnings:t.includes(r)?[`${g} ${P}`]:[]}}function f(a){const _=(0,o.g7)(a,d.sg);return(0,o.dV)(_,(0,o.yR)(_)??v,"re-run the check when someone accepts its findings")}}),5156:(function(y,R,n){n.d(R,{VE:function(){return D},XC:function(){return v},Y$:function(){return E},_Q:function(){return P},sg:function(){return r}});var d=n(3911),o=n(6351),D=s=>s===o.g2||s===o.V7,v=".github/workflows/taskfence.yml",r=".github/workflows/taskfence-accept.yml",g=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],P=(0,d.pu)([o.g2,o.V7,...g,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function E(s){return D(s)||[...g,v,r].includes(s)}}),8010:(function(y,R,n){n.d(R,{Je:function(){return s},Ow:function(){return M},Wd:function(){return f},fs:function(){return T}});var d=n(6121),o=n(9592),D=n(9459),v=n(4223),r=n(7219),g=n(2844),P=n(3024),E=n.n(P);function s(t,e){const{installers:i,git:c}=a(t),h=e.scope==="project"?(0,r.h_)(e.root):void 0,W=c?(0,r.h_)(e.root):(0,r.t1)(e.root),p=(0,v.c9)([...i.map(B=>B.install(h)),W&&(c||(0,r.AN)(W))?(0,o.TW)(W,{mayEditCommitted:c}):v.OH,{steps:[],warnings:h?(0,D.n2)(h):[]}]);_(e,p,"The hooks are already installed.")}function f(t,e){const{installers:i,git:c}=a(t.length>0?t:["all"]),h=e.scope==="project"?(0,r.h_)(e.root):void 0,W=(0,v.c9)([...i.map(B=>B.uninstall(h)),c?(0,o.Su)((0,r.h_)(e.root)):v.OH]),p=(0,r.nF)();p!==void 0&&W.steps.length>0&&(0,P.rmSync)(p,{recursive:!0,force:!0}),_(e,W,`There are no hooks to take out${c?"":` at ${e.scope} scope`}.`)}function a(t){const e=t.filter(c=>c!=="git"),i=t.includes("git");return{installers:i&&e.length===0?[]:(0,d.$E)(e),git:i}}function _(t,{steps:e,warnings:i},c){for(const W of e)W.apply();const h=T(e,(0,r.t1)(t.root)?.root);(0,g.ZF)(t,{changes:h,warnings:i},e.length>0?["Done:",...M(h)]:[c]),t.json||(0,g.R8)(i)}function T(t,e){return t.map(({file:i,does:c})=>({file:e&&(0,r.nx)(e,i)||i,does:c}))}function M(t){const e=Math.max(...t.map(({file:i})=>i.length));return t.map(({file:i,does:c})=>`  ${i.padEnd(e)}  ${c}`)}}),7211:(function(y,R,n){n.d(R,{Z:function(){return P},h:function(){return r}});var d=n(8554),o=n(6584),D=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,v=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function r(E,s){return(0,o.g7)(E,s).split(`
`).flatMap((f,a)=>{const _=f.trim();if(_===""||_.startsWith("#"))return[];const T=h=>(0,o.Xu)("invalid-signers",{file:s,line:a+1},h,"Replace the line with what `taskfence key` prints."),M=_.match(/(?:"[^"]*"|[^ \t"])+/g)??[],t=M.findIndex((h,W)=>D.test(h)&&M[W+1]?.startsWith("AAAA"));if(t===0)throw T("the line starts with the key, but needs a name or email before it.");if(t===-1||t>2)throw T("the line is not a name, options, key type and key, between spaces.");const e=M[t+1]??"";if(!g(e))throw T("the key is damaged or cut short.");const i=t===2?M[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],c=i.find(h=>!v.test(h));if(c!==void 0)throw T(`OpenSSH has no option ${c}.`);return[{line:_,key:e,isAuthority:i.some(h=>h.toLowerCase()==="cert-authority")}]})}function g(E){const s=Buffer.from(E,"base64");let f=0;for(;f+4<=s.length;)f+=4+s.readUInt32BE(f);return f===s.length&&s.toString("base64")===E}function P(E){const s=new Map,f=({key:a,message:_,signature:T})=>{for(const M of E){const t=M.isAuthority||M.key===a?(0,d.i8)(M.line,_,T):void 0;if(t!==void 0)return t}};return a=>(s.has(a.key)||s.set(a.key,f(a)),s.get(a.key))}}),2002:(function(y,R,n){n.d(R,{L:function(){return r},y:function(){return g}});var d=n(1002),o=n(6351),D=n(8161),v=n.n(D);function r(P){const E=(0,d.kc)((0,d.Xh)(P)),f=((0,o.gG)(P?.root??".",["config","user.email"])||(0,D.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${f} namespaces="${o.CU}" ${E}`,principal:f,publicKey:E}}function g({publicKey:P},E){return E.some(({key:s})=>P.endsWith(` ${s}`))}}),550:(function(y,R,n){n.r(R),n.d(R,{initCommand:function(){return J}});var d=n(8010),o=n(5347),D=n(2002),v=n(6121),r=n(2463),g=n(4156),P=n(8533),E=n(5333),s=n(8332),f=n(7302),a=n(9592),_=n(852),T=n(5156),M=n(5257),t=n(7211),e=n(6231),i=n(1017),c=n(9459),h=n(9159),W=n(6703),p=n(7330),B=n(3911),Q=n(1002),z=n(8554),b=n(167),F=n(6648),C=n(4223),q=n(6021),nn=n(2806),S=n(7219),K=n(6351),j=n(2844),N=n(6584),w={allowCommands:[...B.PV.allowCommands,"git push","gh pr create"]};function V(u,l,m){const{enforce:O=!1,action:A}=m,L=(0,v.$E)(l),I=(0,C.c9)([G(u,O),...[...K.zH].map(([U,$])=>(0,C.dV)((0,C.g7)(u,U),$,"keep git's rules off the evidence")),(0,o.Br)(u,A),(0,o.zQ)(u),...L.map(U=>U.install(u)),O?x(u):C.OH]),k=[...Z(u,I),...(0,c.n2)(u)];return(0,C.c9)([I,(0,a.TW)(u,{mayEditCommitted:!0}),{steps:[],warnings:k}])}function G(u,l){const m=(0,C.g7)(u,K.g2),O=(0,C.yR)(m),A=O??`${JSON.stringify(w,null,2)}
`,{requireEvidence:L}=(0,B.o4)(Buffer.from(A));if(!l||L!=="never")return(0,C.dV)(m,A,"create the config");const I=`${O===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,C.dV)(m,(0,F.K)(A,["requireEvidence"],"agents"),I)}function x(u){const l=(0,C.g7)(u,K.V7),m=(0,C.yR)(l)??"",O=(0,D.L)(u);if((0,D.y)(O,(0,t.h)(Buffer.from(m),K.V7)))return C.OH;const A=m===""||m.endsWith(`
`)?"":`
`;return(0,C.dV)(l,`${m}${A}${O.line}
`,`trust the key of ${O.principal}`)}function Z({root:u},{steps:l}){const m=[...l.flatMap(({file:A})=>(0,S.nx)(u,A)??[]),K.uf],O=[...(0,W.rO)(u,m)];return O.length===0?[]:[`Git ignores ${(0,N.yU)(O)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var H=`Approved plans will be published: their text is committed in ${K.uf} and shown on the pull request.`,Y="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",X=[`Teammates join by adding the line that \`taskfence key\` prints to ${K.V7}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function J(u,l){const m=(0,S.h_)(l.root),{steps:O,warnings:A}=V(m,u,l),L=(0,d.fs)(O,m.root),I=O.length===0,k=[I?"This repository is already set up.":"Setting up:",...(0,d.Ow)(L),H];l.enforce&&!I?await(0,j.lJ)(l,k,"Require signed evidence from agents?"):l.json||(0,j.yy)(k);for(const $ of O)$.apply();const U=[...I?[]:[Y],...l.enforce?X:[]];(0,j.ZF)(l,{changes:L,warnings:A,notes:[H,...U]},U),l.json||(0,j.R8)(A)}})};
