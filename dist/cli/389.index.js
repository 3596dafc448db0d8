export const id=389,ids=[389],modules={7704:((U,T,n)=>{n.d(T,{Z:()=>D,h:()=>i});var d=n(9162),_=n(2809),M=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,R=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function i(O,s){return(0,_.g7)(O,s).split(`
`).flatMap((v,c)=>{const a=v.trim();if(a===""||a.startsWith("#"))return[];const g=h=>(0,_.Xu)("invalid-signers",{file:s,line:c+1},h,"Replace the line with what `taskfence key` prints."),P=a.match(/(?:"[^"]*"|[^ \t"])+/g)??[],t=P.findIndex((h,A)=>M.test(h)&&P[A+1]?.startsWith("AAAA"));if(t===0)throw g("the line starts with the key, but needs a name or email before it.");if(t===-1||t>2)throw g("the line is not a name, options, key type and key, between spaces.");const e=P[t+1]??"";if(!o(e))throw g("the key is damaged or cut short.");const r=t===2?P[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],u=r.find(h=>!R.test(h));if(u!==void 0)throw g(`OpenSSH has no option ${u}.`);return[{line:a,key:e,isAuthority:r.some(h=>h.toLowerCase()==="cert-authority")}]})}function o(O){const s=Buffer.from(O,"base64");let v=0;for(;v+4<=s.length;)v+=4+s.readUInt32BE(v);return v===s.length&&s.toString("base64")===O}function D(O){const s=new Map,v=({key:c,message:a,signature:g})=>{for(const P of O){const t=P.isAuthority||P.key===c?(0,d.i8)(P.line,a,g):void 0;if(t!==void 0)return t}};return c=>(s.has(c.key)||s.set(c.key,v(c)),s.get(c.key))}}),2928:((U,T,n)=>{n.d(T,{VE:()=>M,XC:()=>R,Y$:()=>O,_Q:()=>D,sg:()=>i});var d=n(4475),_=n(5863),M=s=>s===_.g2||s===_.V7,R=".github/workflows/taskfence.yml",i=".github/workflows/taskfence-accept.yml",o=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],D=(0,d.pu)([_.g2,_.V7,...o,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function O(s){return M(s)||[...o,R,i].includes(s)}}),7948:((U,T,n)=>{n.d(T,{Je:()=>s,Ow:()=>P,Wd:()=>v,fs:()=>g});var d=n(4440),_=n(5879),M=n(1505),R=n(3378),i=n(887),o=n(920),D=n(9545),O=n(3024);function s(t,e){const{installers:r,git:u}=c(t),h=e.scope==="project"?(0,o.h_)(e.root):void 0,A=u?(0,o.h_)(e.root):(0,o.t1)(e.root),p=(0,i.c9)([...r.map(k=>k.install(h)),A&&(u||(0,o.AN)(A))?(0,M.TW)(A,{mayEditCommitted:u}):i.OH,{steps:[],warnings:h?(0,R.n2)(h):[]}]);a(e,p,"The hooks are already installed.")}function v(t,e){const{installers:r,git:u}=c(t.length>0?t:["all"]),h=e.scope==="project"?(0,o.h_)(e.root):void 0,A=(0,i.c9)([...r.map(k=>k.uninstall(h)),u?(0,M.Su)((0,o.h_)(e.root)):i.OH]),p=(0,_.nF)();p!==void 0&&A.steps.length>0&&(0,O.rmSync)(p,{recursive:!0,force:!0}),a(e,A,`There are no hooks to take out${u?"":` at ${e.scope} scope`}.`)}function c(t){const e=t.filter(u=>u!=="git"),r=t.includes("git");return{installers:r&&e.length===0?[]:(0,d.$E)(e),git:r}}function a(t,{steps:e,warnings:r},u){for(const A of e)A.apply();const h=g(e,(0,o.t1)(t.root)?.root);(0,D.ZF)(t,{changes:h,warnings:r},e.length>0?["Done:",...P(h)]:[u]),t.json||(0,D.R8)(r)}function g(t,e){return t.map(({file:r,does:u})=>({file:e&&(0,o.nx)(e,r)||r,does:u}))}function P(t){const e=Math.max(...t.map(({file:r})=>r.length));return t.map(({file:r,does:u})=>`  ${r.padEnd(e)}  ${u}`)}}),1134:((U,T,n)=>{n.d(T,{Br:()=>s,Kx:()=>i,be:()=>D,dS:()=>o,zQ:()=>v});var d=n(2928),_=n(887),M=n(2809),R=`name: Taskfence accept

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
`,i="OWNER/taskfence@v0",o=`${d.XC} names the placeholder ${i}, and cannot run until it is replaced.`,D="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",O=c=>`name: Taskfence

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
`;function s(c,a){if(a!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(a))throw new M.z7("usage",`"${a}" does not name an Action.`,"Give it as owner/repo@ref.");const g=(0,_.g7)(c,d.XC),P=(0,_.yR)(g),t=(P??O(i)).replaceAll(i,a??i);if(a!==void 0&&!t.includes(a))return{..._.OH,warnings:[`${d.XC} names another Action, and was left as it is.`]};const{steps:e}=(0,_.dV)(g,t,P===void 0?"audit each pull request":`use ${a}`);return{steps:e,warnings:t.includes(i)?[`${o} ${D}`]:[]}}function v(c){const a=(0,_.g7)(c,d.sg);return(0,_.dV)(a,(0,_.yR)(a)??R,"re-run the check when someone accepts its findings")}}),2447:((U,T,n)=>{n.d(T,{L:()=>R,y:()=>i});var d=n(3851),_=n(5863),M=n(8161);function R(o){const D=(0,d.kc)((0,d.Xh)(o)),s=((0,_.gG)(o?.root??".",["config","user.email"])||(0,M.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${s} namespaces="${_.CU}" ${D}`,principal:s,publicKey:D}}function i({publicKey:o},D){return D.some(({key:O})=>o.endsWith(` ${O}`))}}),9389:((U,T,n)=>{n.r(T),n.d(T,{initCommand:()=>J});var d=n(7948),_=n(1134),M=n(2447),R=n(4440),i=n(5879),o=n(1578),D=n(6319),O=n(6011),s=n(6616),v=n(1819),c=n(1505),a=n(7585),g=n(2928),P=n(2777),t=n(7704),e=n(2155),r=n(2200),u=n(3378),h=n(8787),A=n(1330),p=n(1322),k=n(4413),w=n(4475),b=n(3851),z=n(9162),q=n(1319),H=n(8273),C=n(887),nn=n(4540),tn=n(949),$=n(920),W=n(5863),y=n(9545),N=n(2809),V={allowCommands:[...w.PV.allowCommands,"git push","gh pr create"]};function Y(E,l,m){const{enforce:f=!1,action:I}=m,K=(0,R.$E)(l),L=(0,C.c9)([x(E,f),...[...W.zH].map(([B,S])=>(0,C.dV)((0,C.g7)(E,B),S,"keep git's rules off the evidence")),(0,_.Br)(E,I),(0,_.zQ)(E),...K.map(B=>B.install(E)),f?Q(E):C.OH]),j=[...Z(E,L),...(0,u.n2)(E)];return(0,C.c9)([L,(0,c.TW)(E,{mayEditCommitted:!0}),{steps:[],warnings:j}])}function x(E,l){const m=(0,C.g7)(E,W.g2),f=(0,C.yR)(m),I=f??`${JSON.stringify(V,null,2)}
`,{requireEvidence:K}=(0,w.o4)(Buffer.from(I));if(!l||K!=="never")return(0,C.dV)(m,I,"create the config");const L=`${f===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,C.dV)(m,(0,H.K)(I,["requireEvidence"],"agents"),L)}function Q(E){const l=(0,C.g7)(E,W.V7),m=(0,C.yR)(l)??"",f=(0,M.L)(E);if((0,M.y)(f,(0,t.h)(Buffer.from(m),W.V7)))return C.OH;const I=m===""||m.endsWith(`
`)?"":`
`;return(0,C.dV)(l,`${m}${I}${f.line}
`,`trust the key of ${f.principal}`)}function Z({root:E},{steps:l}){const m=[...l.flatMap(({file:I})=>(0,$.nx)(E,I)??[]),W.uf],f=[...(0,$.rO)(E,m)];return f.length===0?[]:[`Git ignores ${(0,N.yU)(f)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var F=`Approved plans will be published: their text is committed in ${W.uf} and shown on the pull request.`,X="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",G=[`Teammates join by adding the line that \`taskfence key\` prints to ${W.V7}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function J(E,l){const m=(0,$.h_)(l.root),{steps:f,warnings:I}=Y(m,E,l),K=(0,d.fs)(f,m.root),L=f.length===0,j=[L?"This repository is already set up.":"Setting up:",...(0,d.Ow)(K),F];l.enforce&&!L?await(0,y.lJ)(l,j,"Require signed evidence from agents?"):l.json||(0,y.yy)(j);for(const S of f)S.apply();const B=[...L?[]:[X],...l.enforce?G:[]];(0,y.ZF)(l,{changes:K,warnings:I,notes:[F,...B]},B),l.json||(0,y.R8)(I)}})};
