export const id=543,ids=[543],modules={7704:((U,T,n)=>{n.d(T,{Z:()=>f,h:()=>i});var d=n(9162),_=n(2809),m=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,I=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function i(O,s){return(0,_.g7)(O,s).split(`
`).flatMap((v,c)=>{const a=v.trim();if(a===""||a.startsWith("#"))return[];const g=h=>(0,_.Xu)("invalid-signers",{file:s,line:c+1},h,"Replace the line with what `taskfence key` prints."),M=a.match(/(?:"[^"]*"|[^ \t"])+/g)??[],t=M.findIndex((h,R)=>m.test(h)&&M[R+1]?.startsWith("AAAA"));if(t===0)throw g("the line starts with the key, but needs a name or email before it.");if(t===-1||t>2)throw g("the line is not a name, options, key type and key, between spaces.");const e=M[t+1]??"";if(!o(e))throw g("the key is damaged or cut short.");const r=t===2?M[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],u=r.find(h=>!I.test(h));if(u!==void 0)throw g(`OpenSSH has no option ${u}.`);return[{line:a,key:e,isAuthority:r.some(h=>h.toLowerCase()==="cert-authority")}]})}function o(O){const s=Buffer.from(O,"base64");let v=0;for(;v+4<=s.length;)v+=4+s.readUInt32BE(v);return v===s.length&&s.toString("base64")===O}function f(O){const s=new Map,v=({key:c,message:a,signature:g})=>{for(const M of O){const t=M.isAuthority||M.key===c?(0,d.i8)(M.line,a,g):void 0;if(t!==void 0)return t}};return c=>(s.has(c.key)||s.set(c.key,v(c)),s.get(c.key))}}),7849:((U,T,n)=>{n.d(T,{L:()=>I,y:()=>i});var d=n(6328),_=n(5863),m=n(8161);function I(o){const f=(0,d.kc)((0,d.Xh)(o)),s=((0,_.gG)(o?.root??".",["config","user.email"])||(0,m.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${s} namespaces="${_.CU}" ${f}`,principal:s,publicKey:f}}function i({publicKey:o},f){return f.some(({key:O})=>o.endsWith(` ${O}`))}}),9618:((U,T,n)=>{n.d(T,{Br:()=>s,Kx:()=>i,be:()=>f,dS:()=>o,zQ:()=>v});var d=n(2928),_=n(5500),m=n(2809),I=`name: Taskfence accept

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
`,i="OWNER/taskfence@v0",o=`${d.XC} names the placeholder ${i}, and cannot run until it is replaced.`,f="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",O=c=>`name: Taskfence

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
`;function s(c,a){if(a!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(a))throw new m.z7("usage",`"${a}" does not name an Action.`,"Give it as owner/repo@ref.");const g=(0,_.g7)(c,d.XC),M=(0,_.yR)(g),t=(M??O(i)).replaceAll(i,a??i);if(a!==void 0&&!t.includes(a))return{..._.OH,warnings:[`${d.XC} names another Action, and was left as it is.`]};const{steps:e}=(0,_.dV)(g,t,M===void 0?"audit each pull request":`use ${a}`);return{steps:e,warnings:t.includes(i)?[`${o} ${f}`]:[]}}function v(c){const a=(0,_.g7)(c,d.sg);return(0,_.dV)(a,(0,_.yR)(a)??I,"re-run the check when someone accepts its findings")}}),2928:((U,T,n)=>{n.d(T,{VE:()=>m,XC:()=>I,Y$:()=>O,_Q:()=>f,sg:()=>i});var d=n(4475),_=n(5863),m=s=>s===_.g2||s===_.V7,I=".github/workflows/taskfence.yml",i=".github/workflows/taskfence-accept.yml",o=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],f=(0,d.pu)([_.g2,_.V7,...o,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function O(s){return m(s)||[...o,I,i].includes(s)}}),4701:((U,T,n)=>{n.d(T,{Je:()=>s,Ow:()=>M,Wd:()=>v,fs:()=>g});var d=n(8726),_=n(3220),m=n(821),I=n(3378),i=n(5500),o=n(7856),f=n(9545),O=n(3024);function s(t,e){const{installers:r,git:u}=c(t),h=e.scope==="project"?(0,o.h_)(e.root):void 0,R=u?(0,o.h_)(e.root):(0,o.t1)(e.root),p=(0,i.c9)([...r.map(k=>k.install(h)),R&&(u||(0,o.AN)(R))?(0,m.TW)(R,{mayEditCommitted:u}):i.OH,{steps:[],warnings:h?(0,I.n2)(h):[]}]);a(e,p,"The hooks are already installed.")}function v(t,e){const{installers:r,git:u}=c(t.length>0?t:["all"]),h=e.scope==="project"?(0,o.h_)(e.root):void 0,R=(0,i.c9)([...r.map(k=>k.uninstall(h)),u?(0,m.Su)((0,o.h_)(e.root)):i.OH]),p=(0,_.nF)();p!==void 0&&R.steps.length>0&&(0,O.rmSync)(p,{recursive:!0,force:!0}),a(e,R,`There are no hooks to take out${u?"":` at ${e.scope} scope`}.`)}function c(t){const e=t.filter(u=>u!=="git"),r=t.includes("git");return{installers:r&&e.length===0?[]:(0,d.$E)(e),git:r}}function a(t,{steps:e,warnings:r},u){for(const R of e)R.apply();const h=g(e,(0,o.t1)(t.root)?.root);(0,f.ZF)(t,{changes:h,warnings:r},e.length>0?["Done:",...M(h)]:[u]),t.json||(0,f.R8)(r)}function g(t,e){return t.map(({file:r,does:u})=>({file:e&&(0,o.nx)(e,r)||r,does:u}))}function M(t){const e=Math.max(...t.map(({file:r})=>r.length));return t.map(({file:r,does:u})=>`  ${r.padEnd(e)}  ${u}`)}}),5543:((U,T,n)=>{n.r(T),n.d(T,{initCommand:()=>Q});var d=n(4701),_=n(9618),m=n(7849),I=n(8726),i=n(3220),o=n(6370),f=n(6319),O=n(8613),s=n(2322),v=n(9681),c=n(821),a=n(7585),g=n(2928),M=n(2777),t=n(7704),e=n(2526),r=n(1379),u=n(3378),h=n(8787),R=n(1330),p=n(2946),k=n(4413),w=n(4475),b=n(6328),z=n(9162),q=n(1319),H=n(8273),C=n(5500),nn=n(4540),tn=n(1703),$=n(7856),W=n(5863),y=n(9545),F=n(2809),V={allowCommands:[...w.PV.allowCommands,"git push","gh pr create"]};function Z(E,l,D){const{enforce:P=!1,action:L}=D,K=(0,I.$E)(l),A=(0,C.c9)([x(E,P),...[...W.zH].map(([B,S])=>(0,C.dV)((0,C.g7)(E,B),S,"keep git's rules off the evidence")),(0,_.Br)(E,L),(0,_.zQ)(E),...K.map(B=>B.install(E)),P?J(E):C.OH]),j=[...Y(E,A),...(0,u.n2)(E)];return(0,C.c9)([A,(0,c.TW)(E,{mayEditCommitted:!0}),{steps:[],warnings:j}])}function x(E,l){const D=(0,C.g7)(E,W.g2),P=(0,C.yR)(D),L=P??`${JSON.stringify(V,null,2)}
`,{requireEvidence:K}=(0,w.o4)(Buffer.from(L));if(!l||K!=="never")return(0,C.dV)(D,L,"create the config");const A=`${P===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,C.dV)(D,(0,H.K)(L,["requireEvidence"],"agents"),A)}function J(E){const l=(0,C.g7)(E,W.V7),D=(0,C.yR)(l)??"",P=(0,m.L)(E);if((0,m.y)(P,(0,t.h)(Buffer.from(D),W.V7)))return C.OH;const L=D===""||D.endsWith(`
`)?"":`
`;return(0,C.dV)(l,`${D}${L}${P.line}
`,`trust the key of ${P.principal}`)}function Y({root:E},{steps:l}){const D=[...l.flatMap(({file:L})=>(0,$.nx)(E,L)??[]),W.uf],P=[...(0,$.rO)(E,D)];return P.length===0?[]:[`Git ignores ${(0,F.yU)(P)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var N=`Approved plans will be published: their text is committed in ${W.uf} and shown on the pull request.`,G="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",X=[`Teammates join by adding the line that \`taskfence key\` prints to ${W.V7}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function Q(E,l){const D=(0,$.h_)(l.root),{steps:P,warnings:L}=Z(D,E,l),K=(0,d.fs)(P,D.root),A=P.length===0,j=[A?"This repository is already set up.":"Setting up:",...(0,d.Ow)(K),N];l.enforce&&!A?await(0,y.lJ)(l,j,"Require signed evidence from agents?"):l.json||(0,y.yy)(j);for(const S of P)S.apply();const B=[...A?[]:[G],...l.enforce?X:[]];(0,y.ZF)(l,{changes:K,warnings:L,notes:[N,...B]},B),l.json||(0,y.R8)(L)}})};
