export const id=715,ids=[715],modules={8602:((y,T,n)=>{n.d(T,{L:()=>C,y:()=>u});var M=n(9602),c=n(5715),m=n(8161);function C(a){const P=(0,M.kc)((0,M.Xh)(a)),I=((0,c.gG)(a?.root??".",["config","user.email"])||(0,m.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${I} namespaces="${c.CU}" ${P}`,principal:I,publicKey:P}}function u({publicKey:a},P){return P.some(({key:R})=>a.endsWith(` ${R}`))}}),5881:((y,T,n)=>{n.d(T,{VE:()=>u,XC:()=>a,Y$:()=>U,Zg:()=>o,_Q:()=>I,hT:()=>K,sg:()=>P});var M=n(9468),c=n(6645),m=n(5715),C=n(2809),u=t=>t===m.g2||t===m.V7,a=".github/workflows/taskfence.yml",P=".github/workflows/taskfence-accept.yml",R=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],I=(0,M.pu)([m.g2,m.V7,...R,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function U(t){return u(t)||[...R,a,P].includes(t)}var D=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,h=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function K(t,e){return(0,C.g7)(t,e).split(`
`).flatMap((s,i)=>{const l=s.trim();if(l===""||l.startsWith("#"))return[];const v=_=>(0,C.Xu)("invalid-signers",{file:e,line:i+1},_,"Replace the line with what `taskfence key` prints."),O=l.match(/(?:"[^"]*"|[^ \t"])+/g)??[],A=O.findIndex((_,J)=>D.test(_)&&O[J+1]?.startsWith("AAAA"));if(A===0)throw v("the line starts with the key, but needs a name or email before it.");if(A===-1||A>2)throw v("the line is not a name, options, key type and key, between spaces.");const S=O[A+1]??"";if(!L(S))throw v("the key is damaged or cut short.");const w=A===2?O[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],j=w.find(_=>!h.test(_));if(j!==void 0)throw v(`OpenSSH has no option ${j}.`);return[{line:l,key:S,isAuthority:w.some(_=>_.toLowerCase()==="cert-authority")}]})}function L(t){const e=Buffer.from(t,"base64");let s=0;for(;s+4<=e.length;)s+=4+e.readUInt32BE(s);return s===e.length&&e.toString("base64")===t}function o(t){const e=new Map,s=({key:i,message:l,signature:v})=>{for(const O of t){const A=O.isAuthority||O.key===i?(0,c.i8)(O.line,l,v):void 0;if(A!==void 0)return A}};return i=>(e.has(i.key)||e.set(i.key,s(i)),e.get(i.key))}}),2888:((y,T,n)=>{n.d(T,{Br:()=>I,Kx:()=>u,be:()=>P,dS:()=>a,zQ:()=>U});var M=n(5881),c=n(8310),m=n(2809),C=`name: Taskfence accept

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
`,u="OWNER/taskfence@v0",a=`${M.XC} names the placeholder ${u}, and cannot run until it is replaced.`,P="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",R=D=>`name: Taskfence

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
      - uses: ${D}
`;function I(D,h){if(h!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(h))throw new m.z7("usage",`"${h}" does not name an Action.`,"Give it as owner/repo@ref.");const K=(0,c.g7)(D,M.XC),L=(0,c.yR)(K),o=(L??R(u)).replaceAll(u,h??u);if(h!==void 0&&!o.includes(h))return{...c.OH,warnings:[`${M.XC} names another Action, and was left as it is.`]};const{steps:t}=(0,c.dV)(K,o,L===void 0?"audit each pull request":`use ${h}`);return{steps:t,warnings:o.includes(u)?[`${a} ${P}`]:[]}}function U(D){const h=(0,c.g7)(D,M.sg);return(0,c.dV)(h,(0,c.yR)(h)??C,"re-run the check when someone accepts its findings")}}),4184:((y,T,n)=>{n.d(T,{Je:()=>I,Ow:()=>L,Wd:()=>U,fs:()=>K});var M=n(3500),c=n(322),m=n(4283),C=n(3378),u=n(8310),a=n(3723),P=n(9545),R=n(3024);function I(o,t){const{installers:e,git:s}=D(o),i=t.scope==="project"?(0,a.h_)(t.root):void 0,l=s?(0,a.h_)(t.root):(0,a.t1)(t.root),v=(0,u.c9)([...e.map(O=>O.install(i)),l&&(s||(0,a.AN)(l))?(0,m.TW)(l,{mayEditCommitted:s}):u.OH,{steps:[],warnings:i?(0,C.n2)(i):[]}]);h(t,v,"The hooks are already installed.")}function U(o,t){const{installers:e,git:s}=D(o.length>0?o:["all"]),i=t.scope==="project"?(0,a.h_)(t.root):void 0,l=(0,u.c9)([...e.map(O=>O.uninstall(i)),s?(0,m.Su)((0,a.h_)(t.root)):u.OH]),v=(0,c.nF)();v!==void 0&&l.steps.length>0&&(0,R.rmSync)(v,{recursive:!0,force:!0}),h(t,l,`There are no hooks to take out${s?"":` at ${t.scope} scope`}.`)}function D(o){const t=o.filter(s=>s!=="git"),e=o.includes("git");return{installers:e&&t.length===0?[]:(0,M.$E)(t),git:e}}function h(o,{steps:t,warnings:e},s){for(const l of t)l.apply();const i=K(t,(0,a.t1)(o.root)?.root);(0,P.ZF)(o,{changes:i,warnings:e},t.length>0?["Done:",...L(i)]:[s]),o.json||(0,P.R8)(e)}function K(o,t){return o.map(({file:e,does:s})=>({file:t&&(0,a.nx)(t,e)||e,does:s}))}function L(o){const t=Math.max(...o.map(({file:e})=>e.length));return o.map(({file:e,does:s})=>`  ${e.padEnd(t)}  ${s}`)}}),8096:((y,T,n)=>{n.r(T),n.d(T,{initCommand:()=>q});var M=n(4184),c=n(2888),m=n(8602),C=n(3500),u=n(322),a=n(4528),P=n(5743),R=n(787),I=n(9961),U=n(6007),D=n(4283),h=n(7585),K=n(5881),L=n(5768),o=n(3631),t=n(2634),e=n(3378),s=n(9277),i=n(1330),l=n(916),v=n(8504),O=n(9468),A=n(9602),S=n(6645),w=n(1319),j=n(8273),_=n(8310),J=n(8663),nn=n(1610),F=n(3723),B=n(5715),$=n(9545),x=n(2809),V={allowCommands:[...O.PV.allowCommands,"git push","gh pr create"]};function X(r,E,f){const{enforce:d=!1,action:g}=f,p=(0,C.$E)(E),W=(0,_.c9)([G(r,d),...[...B.zH].map(([k,N])=>(0,_.dV)((0,_.g7)(r,k),N,"keep git's rules off the evidence")),(0,c.Br)(r,g),(0,c.zQ)(r),...p.map(k=>k.install(r)),d?Q(r):_.OH]),H=[...Y(r,W),...(0,e.n2)(r)];return(0,_.c9)([W,(0,D.TW)(r,{mayEditCommitted:!0}),{steps:[],warnings:H}])}function G(r,E){const f=(0,_.g7)(r,B.g2),d=(0,_.yR)(f),g=d??`${JSON.stringify(V,null,2)}
`,{requireEvidence:p}=(0,O.o4)(Buffer.from(g));if(!E||p!=="never")return(0,_.dV)(f,g,"create the config");const W=`${d===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,_.dV)(f,(0,j.K)(g,["requireEvidence"],"agents"),W)}function Q(r){const E=(0,_.g7)(r,B.V7),f=(0,_.yR)(E)??"",d=(0,m.L)(r);if((0,m.y)(d,(0,K.hT)(Buffer.from(f),B.V7)))return _.OH;const g=f===""||f.endsWith(`
`)?"":`
`;return(0,_.dV)(E,`${f}${g}${d.line}
`,`trust the key of ${d.principal}`)}function Y({root:r},{steps:E}){const f=[...E.flatMap(({file:g})=>(0,F.nx)(r,g)??[]),B.uf],d=[...(0,F.rO)(r,f)];return d.length===0?[]:[`Git ignores ${(0,x.yU)(d)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var Z=`Approved plans will be published: their text is committed in ${B.uf} and shown on the pull request.`,b="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",z=[`Teammates join by adding the line that \`taskfence key\` prints to ${B.V7}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function q(r,E){const f=(0,F.h_)(E.root),{steps:d,warnings:g}=X(f,r,E),p=(0,M.fs)(d,f.root),W=d.length===0,H=[W?"This repository is already set up.":"Setting up:",...(0,M.Ow)(p),Z];E.enforce&&!W?await(0,$.lJ)(E,H,"Require signed evidence from agents?"):E.json||(0,$.yy)(H);for(const N of d)N.apply();const k=[...W?[]:[b],...E.enforce?z:[]];(0,$.ZF)(E,{changes:p,warnings:g,notes:[Z,...k]},k),E.json||(0,$.R8)(g)}})};
