export const id=188,ids=[188],modules={2876:((y,T,n)=>{n.d(T,{L:()=>R,y:()=>u});var D=n(3430),c=n(5863),P=n(8161);function R(a){const M=(0,D.kc)((0,D.Xh)(a)),W=((0,c.gG)(a?.root??".",["config","user.email"])||(0,P.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${W} namespaces="${c.CU}" ${M}`,principal:W,publicKey:M}}function u({publicKey:a},M){return M.some(({key:I})=>a.endsWith(` ${I}`))}}),8003:((y,T,n)=>{n.d(T,{Je:()=>W,Ow:()=>L,Wd:()=>B,fs:()=>C});var D=n(2170),c=n(5498),P=n(4804),R=n(3378),u=n(1546),a=n(2611),M=n(9545),I=n(3024);function W(o,t){const{installers:e,git:s}=m(o),i=t.scope==="project"?(0,a.h_)(t.root):void 0,l=s?(0,a.h_)(t.root):(0,a.t1)(t.root),v=(0,u.c9)([...e.map(O=>O.install(i)),l&&(s||(0,a.AN)(l))?(0,P.TW)(l,{mayEditCommitted:s}):u.OH,{steps:[],warnings:i?(0,R.n2)(i):[]}]);h(t,v,"The hooks are already installed.")}function B(o,t){const{installers:e,git:s}=m(o.length>0?o:["all"]),i=t.scope==="project"?(0,a.h_)(t.root):void 0,l=(0,u.c9)([...e.map(O=>O.uninstall(i)),s?(0,P.Su)((0,a.h_)(t.root)):u.OH]),v=(0,c.nF)();v!==void 0&&l.steps.length>0&&(0,I.rmSync)(v,{recursive:!0,force:!0}),h(t,l,`There are no hooks to take out${s?"":` at ${t.scope} scope`}.`)}function m(o){const t=o.filter(s=>s!=="git"),e=o.includes("git");return{installers:e&&t.length===0?[]:(0,D.$E)(t),git:e}}function h(o,{steps:t,warnings:e},s){for(const l of t)l.apply();const i=C(t,(0,a.t1)(o.root)?.root);(0,M.ZF)(o,{changes:i,warnings:e},t.length>0?["Done:",...L(i)]:[s]),o.json||(0,M.R8)(e)}function C(o,t){return o.map(({file:e,does:s})=>({file:t&&(0,a.nx)(t,e)||e,does:s}))}function L(o){const t=Math.max(...o.map(({file:e})=>e.length));return o.map(({file:e,does:s})=>`  ${e.padEnd(t)}  ${s}`)}}),9617:((y,T,n)=>{n.d(T,{VE:()=>u,XC:()=>a,Y$:()=>B,Zg:()=>o,_Q:()=>W,hT:()=>C,sg:()=>M});var D=n(4475),c=n(9162),P=n(5863),R=n(2809),u=t=>t===P.g2||t===P.V7,a=".github/workflows/taskfence.yml",M=".github/workflows/taskfence-accept.yml",I=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],W=(0,D.pu)([P.g2,P.V7,...I,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function B(t){return u(t)||[...I,a,M].includes(t)}var m=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,h=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function C(t,e){return(0,R.g7)(t,e).split(`
`).flatMap((s,i)=>{const l=s.trim();if(l===""||l.startsWith("#"))return[];const v=_=>(0,R.Xu)("invalid-signers",{file:e,line:i+1},_,"Replace the line with what `taskfence key` prints."),O=l.match(/(?:"[^"]*"|[^ \t"])+/g)??[],A=O.findIndex((_,V)=>m.test(_)&&O[V+1]?.startsWith("AAAA"));if(A===0)throw v("the line starts with the key, but needs a name or email before it.");if(A===-1||A>2)throw v("the line is not a name, options, key type and key, between spaces.");const H=O[A+1]??"";if(!L(H))throw v("the key is damaged or cut short.");const S=A===2?O[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],j=S.find(_=>!h.test(_));if(j!==void 0)throw v(`OpenSSH has no option ${j}.`);return[{line:l,key:H,isAuthority:S.some(_=>_.toLowerCase()==="cert-authority")}]})}function L(t){const e=Buffer.from(t,"base64");let s=0;for(;s+4<=e.length;)s+=4+e.readUInt32BE(s);return s===e.length&&e.toString("base64")===t}function o(t){const e=new Map,s=({key:i,message:l,signature:v})=>{for(const O of t){const A=O.isAuthority||O.key===i?(0,c.i8)(O.line,l,v):void 0;if(A!==void 0)return A}};return i=>(e.has(i.key)||e.set(i.key,s(i)),e.get(i.key))}}),5661:((y,T,n)=>{n.d(T,{Br:()=>W,Kx:()=>u,be:()=>M,dS:()=>a,zQ:()=>B});var D=n(9617),c=n(1546),P=n(2809),R=`name: Taskfence accept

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
`,u="OWNER/taskfence@v0",a=`${D.XC} names the placeholder ${u}, and cannot run until it is replaced.`,M="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",I=m=>`name: Taskfence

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
      - uses: ${m}
`;function W(m,h){if(h!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(h))throw new P.z7("usage",`"${h}" does not name an Action.`,"Give it as owner/repo@ref.");const C=(0,c.g7)(m,D.XC),L=(0,c.yR)(C),o=(L??I(u)).replaceAll(u,h??u);if(h!==void 0&&!o.includes(h))return{...c.OH,warnings:[`${D.XC} names another Action, and was left as it is.`]};const{steps:t}=(0,c.dV)(C,o,L===void 0?"audit each pull request":`use ${h}`);return{steps:t,warnings:o.includes(u)?[`${a} ${M}`]:[]}}function B(m){const h=(0,c.g7)(m,D.sg);return(0,c.dV)(h,(0,c.yR)(h)??R,"re-run the check when someone accepts its findings")}}),6188:((y,T,n)=>{n.r(T),n.d(T,{initCommand:()=>q});var D=n(8003),c=n(5661),P=n(2876),R=n(2170),u=n(5498),a=n(7547),M=n(6319),I=n(2096),W=n(3676),B=n(7282),m=n(4804),h=n(7585),C=n(9617),L=n(2777),o=n(4242),t=n(6977),e=n(3378),s=n(8787),i=n(1330),l=n(8086),v=n(4413),O=n(4475),A=n(3430),H=n(9162),S=n(1319),j=n(8273),_=n(1546),V=n(4540),nn=n(7375),F=n(2611),U=n(5863),$=n(9545),X=n(2809),Y={allowCommands:[...O.PV.allowCommands,"git push","gh pr create"]};function Z(r,E,f){const{enforce:d=!1,action:g}=f,p=(0,R.$E)(E),K=(0,_.c9)([J(r,d),...[...U.zH].map(([k,N])=>(0,_.dV)((0,_.g7)(r,k),N,"keep git's rules off the evidence")),(0,c.Br)(r,g),(0,c.zQ)(r),...p.map(k=>k.install(r)),d?Q(r):_.OH]),w=[...G(r,K),...(0,e.n2)(r)];return(0,_.c9)([K,(0,m.TW)(r,{mayEditCommitted:!0}),{steps:[],warnings:w}])}function J(r,E){const f=(0,_.g7)(r,U.g2),d=(0,_.yR)(f),g=d??`${JSON.stringify(Y,null,2)}
`,{requireEvidence:p}=(0,O.o4)(Buffer.from(g));if(!E||p!=="never")return(0,_.dV)(f,g,"create the config");const K=`${d===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,_.dV)(f,(0,j.K)(g,["requireEvidence"],"agents"),K)}function Q(r){const E=(0,_.g7)(r,U.V7),f=(0,_.yR)(E)??"",d=(0,P.L)(r);if((0,P.y)(d,(0,C.hT)(Buffer.from(f),U.V7)))return _.OH;const g=f===""||f.endsWith(`
`)?"":`
`;return(0,_.dV)(E,`${f}${g}${d.line}
`,`trust the key of ${d.principal}`)}function G({root:r},{steps:E}){const f=[...E.flatMap(({file:g})=>(0,F.nx)(r,g)??[]),U.uf],d=[...(0,F.rO)(r,f)];return d.length===0?[]:[`Git ignores ${(0,X.yU)(d)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var x=`Approved plans will be published: their text is committed in ${U.uf} and shown on the pull request.`,b="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",z=[`Teammates join by adding the line that \`taskfence key\` prints to ${U.V7}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function q(r,E){const f=(0,F.h_)(E.root),{steps:d,warnings:g}=Z(f,r,E),p=(0,D.fs)(d,f.root),K=d.length===0,w=[K?"This repository is already set up.":"Setting up:",...(0,D.Ow)(p),x];E.enforce&&!K?await(0,$.lJ)(E,w,"Require signed evidence from agents?"):E.json||(0,$.yy)(w);for(const N of d)N.apply();const k=[...K?[]:[b],...E.enforce?z:[]];(0,$.ZF)(E,{changes:p,warnings:g,notes:[x,...k]},k),E.json||(0,$.R8)(g)}})};
