export const id=152,ids=[152],modules={1583:((U,T,n)=>{n.d(T,{Je:()=>s,Ow:()=>M,Wd:()=>v,fs:()=>g});var d=n(5521),_=n(8976),D=n(1582),W=n(3378),i=n(5524),o=n(6490),P=n(9545),O=n(3024);function s(t,e){const{installers:r,git:u}=c(t),E=e.scope==="project"?(0,o.h_)(e.root):void 0,C=u?(0,o.h_)(e.root):(0,o.t1)(e.root),p=(0,i.c9)([...r.map(k=>k.install(E)),C&&(u||(0,o.AN)(C))?(0,D.TW)(C,{mayEditCommitted:u}):i.OH,{steps:[],warnings:E?(0,W.n2)(E):[]}]);a(e,p,"The hooks are already installed.")}function v(t,e){const{installers:r,git:u}=c(t.length>0?t:["all"]),E=e.scope==="project"?(0,o.h_)(e.root):void 0,C=(0,i.c9)([...r.map(k=>k.uninstall(E)),u?(0,D.Su)((0,o.h_)(e.root)):i.OH]),p=(0,_.nF)();p!==void 0&&C.steps.length>0&&(0,O.rmSync)(p,{recursive:!0,force:!0}),a(e,C,`There are no hooks to take out${u?"":` at ${e.scope} scope`}.`)}function c(t){const e=t.filter(u=>u!=="git"),r=t.includes("git");return{installers:r&&e.length===0?[]:(0,d.$E)(e),git:r}}function a(t,{steps:e,warnings:r},u){for(const C of e)C.apply();const E=g(e,(0,o.t1)(t.root)?.root);(0,P.ZF)(t,{changes:E,warnings:r},e.length>0?["Done:",...M(E)]:[u]),t.json||(0,P.R8)(r)}function g(t,e){return t.map(({file:r,does:u})=>({file:e&&(0,o.nx)(e,r)||r,does:u}))}function M(t){const e=Math.max(...t.map(({file:r})=>r.length));return t.map(({file:r,does:u})=>`  ${r.padEnd(e)}  ${u}`)}}),3033:((U,T,n)=>{n.d(T,{VE:()=>D,XC:()=>W,Y$:()=>O,_Q:()=>P,sg:()=>i});var d=n(6016),_=n(1044),D=s=>s===_.g2||s===_.V7,W=".github/workflows/taskfence.yml",i=".github/workflows/taskfence-accept.yml",o=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],P=(0,d.pu)([_.g2,_.V7,...o,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function O(s){return D(s)||[...o,W,i].includes(s)}}),2811:((U,T,n)=>{n.d(T,{L:()=>W,y:()=>i});var d=n(3372),_=n(1044),D=n(8161);function W(o){const P=(0,d.kc)((0,d.Xh)(o)),s=((0,_.gG)(o?.root??".",["config","user.email"])||(0,D.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${s} namespaces="${_.CU}" ${P}`,principal:s,publicKey:P}}function i({publicKey:o},P){return P.some(({key:O})=>o.endsWith(` ${O}`))}}),8270:((U,T,n)=>{n.d(T,{Br:()=>s,Kx:()=>i,be:()=>P,dS:()=>o,zQ:()=>v});var d=n(3033),_=n(5524),D=n(2809),W=`name: Taskfence accept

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
`,i="OWNER/taskfence@v0",o=`${d.XC} names the placeholder ${i}, and cannot run until it is replaced.`,P="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",O=c=>`name: Taskfence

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
      - uses: ${c}
`;function s(c,a){if(a!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(a))throw new D.z7("usage",`"${a}" does not name an Action.`,"Give it as owner/repo@ref.");const g=(0,_.g7)(c,d.XC),M=(0,_.yR)(g),t=(M??O(i)).replaceAll(i,a??i);if(a!==void 0&&!t.includes(a))return{..._.OH,warnings:[`${d.XC} names another Action, and was left as it is.`]};const{steps:e}=(0,_.dV)(g,t,M===void 0?"audit each pull request":`use ${a}`);return{steps:e,warnings:t.includes(i)?[`${o} ${P}`]:[]}}function v(c){const a=(0,_.g7)(c,d.sg);return(0,_.dV)(a,(0,_.yR)(a)??W,"re-run the check when someone accepts its findings")}}),9566:((U,T,n)=>{n.d(T,{Z:()=>P,h:()=>i});var d=n(7384),_=n(2809),D=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,W=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function i(O,s){return(0,_.g7)(O,s).split(`
`).flatMap((v,c)=>{const a=v.trim();if(a===""||a.startsWith("#"))return[];const g=E=>(0,_.Xu)("invalid-signers",{file:s,line:c+1},E,"Replace the line with what `taskfence key` prints."),M=a.match(/(?:"[^"]*"|[^ \t"])+/g)??[],t=M.findIndex((E,C)=>D.test(E)&&M[C+1]?.startsWith("AAAA"));if(t===0)throw g("the line starts with the key, but needs a name or email before it.");if(t===-1||t>2)throw g("the line is not a name, options, key type and key, between spaces.");const e=M[t+1]??"";if(!o(e))throw g("the key is damaged or cut short.");const r=t===2?M[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],u=r.find(E=>!W.test(E));if(u!==void 0)throw g(`OpenSSH has no option ${u}.`);return[{line:a,key:e,isAuthority:r.some(E=>E.toLowerCase()==="cert-authority")}]})}function o(O){const s=Buffer.from(O,"base64");let v=0;for(;v+4<=s.length;)v+=4+s.readUInt32BE(v);return v===s.length&&s.toString("base64")===O}function P(O){const s=new Map,v=({key:c,message:a,signature:g})=>{for(const M of O){const t=M.isAuthority||M.key===c?(0,d.i8)(M.line,a,g):void 0;if(t!==void 0)return t}};return c=>(s.has(c.key)||s.set(c.key,v(c)),s.get(c.key))}}),152:((U,T,n)=>{n.r(T),n.d(T,{initCommand:()=>X});var d=n(1583),_=n(8270),D=n(2811),W=n(5521),i=n(8976),o=n(5052),P=n(5937),O=n(6682),s=n(6181),v=n(1985),c=n(1582),a=n(7585),g=n(3033),M=n(598),t=n(9566),e=n(565),r=n(3536),u=n(3378),E=n(2220),C=n(1330),p=n(8938),k=n(6056),w=n(6016),b=n(3372),z=n(7384),q=n(1319),H=n(8273),I=n(5524),nn=n(4540),tn=n(2818),$=n(6490),B=n(1044),y=n(9545),G=n(2809),Y={allowCommands:[...w.PV.allowCommands,"git push","gh pr create"]};function x(h,l,m){const{enforce:f=!1,action:R}=m,K=(0,W.$E)(l),A=(0,I.c9)([J(h,f),...[...B.zH].map(([L,S])=>(0,I.dV)((0,I.g7)(h,L),S,"keep git's rules off the evidence")),(0,_.Br)(h,R),(0,_.zQ)(h),...K.map(L=>L.install(h)),f?N(h):I.OH]),j=[...V(h,A),...(0,u.n2)(h)];return(0,I.c9)([A,(0,c.TW)(h,{mayEditCommitted:!0}),{steps:[],warnings:j}])}function J(h,l){const m=(0,I.g7)(h,B.g2),f=(0,I.yR)(m),R=f??`${JSON.stringify(Y,null,2)}
`,{requireEvidence:K}=(0,w.o4)(Buffer.from(R));if(!l||K!=="never")return(0,I.dV)(m,R,"create the config");const A=`${f===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,I.dV)(m,(0,H.K)(R,["requireEvidence"],"agents"),A)}function N(h){const l=(0,I.g7)(h,B.V7),m=(0,I.yR)(l)??"",f=(0,D.L)(h);if((0,D.y)(f,(0,t.h)(Buffer.from(m),B.V7)))return I.OH;const R=m===""||m.endsWith(`
`)?"":`
`;return(0,I.dV)(l,`${m}${R}${f.line}
`,`trust the key of ${f.principal}`)}function V({root:h},{steps:l}){const m=[...l.flatMap(({file:R})=>(0,$.nx)(h,R)??[]),B.uf],f=[...(0,$.rO)(h,m)];return f.length===0?[]:[`Git ignores ${(0,G.yU)(f)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var F=`Approved plans will be published: their text is committed in ${B.uf} and shown on the pull request.`,Z="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",Q=[`Teammates join by adding the line that \`taskfence key\` prints to ${B.V7}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function X(h,l){const m=(0,$.h_)(l.root),{steps:f,warnings:R}=x(m,h,l),K=(0,d.fs)(f,m.root),A=f.length===0,j=[A?"This repository is already set up.":"Setting up:",...(0,d.Ow)(K),F];l.enforce&&!A?await(0,y.lJ)(l,j,"Require signed evidence from agents?"):l.json||(0,y.yy)(j);for(const S of f)S.apply();const L=[...A?[]:[Z],...l.enforce?Q:[]];(0,y.ZF)(l,{changes:K,warnings:R,notes:[F,...L]},L),l.json||(0,y.R8)(R)}})};
