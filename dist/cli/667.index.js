export const id=667,ids=[667],modules={1360:((j,T,n)=>{n.d(T,{VE:()=>c,XC:()=>_,Y$:()=>p,Zg:()=>o,_Q:()=>C,hT:()=>W,sg:()=>D});var f=n(2388),i=n(7142),P=n(4101),R=n(6502),c=t=>t===P.g2||t===P.V7,_=".github/workflows/taskfence.yml",D=".github/workflows/taskfence-accept.yml",A=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],C=(0,f.pu)([P.g2,P.V7,...A,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function p(t){return c(t)||[...A,_,D].includes(t)}var v=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,h=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function W(t,e){return(0,R.g7)(t,e).split(`
`).flatMap((s,r)=>{const E=s.trim();if(E===""||E.startsWith("#"))return[];const m=I=>(0,R.Xu)("invalid-signers",{file:e,line:r+1},I,"Replace the line with what `taskfence key` prints."),M=E.match(/(?:"[^"]*"|[^ \t"])+/g)??[],B=M.findIndex((I,G)=>v.test(I)&&M[G+1]?.startsWith("AAAA"));if(B===0)throw m("the line starts with the key, but needs a name or email before it.");if(B===-1||B>2)throw m("the line is not a name, options, key type and key, between spaces.");const w=M[B+1]??"";if(!L(w))throw m("the key is damaged or cut short.");const $=B===2?M[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],l=$.find(I=>!h.test(I));if(l!==void 0)throw m(`OpenSSH has no option ${l}.`);return[{line:E,key:w,isAuthority:$.some(I=>I.toLowerCase()==="cert-authority")}]})}function L(t){const e=Buffer.from(t,"base64");let s=0;for(;s+4<=e.length;)s+=4+e.readUInt32BE(s);return s===e.length&&e.toString("base64")===t}function o(t){const e=new Map,s=({key:r,message:E,signature:m})=>{for(const M of t){const B=M.isAuthority||M.key===r?(0,i.i8)(M.line,E,m):void 0;if(B!==void 0)return B}};return r=>(e.has(r.key)||e.set(r.key,s(r)),e.get(r.key))}}),6840:((j,T,n)=>{n.d(T,{Je:()=>C,Ow:()=>L,Wd:()=>p,fs:()=>W});var f=n(2976),i=n(2602),P=n(1923),R=n(2645),c=n(40),_=n(8691),D=n(417),A=n(3024);function C(o,t){const{installers:e,git:s}=v(o),r=t.scope==="project"?(0,_.h_)(t.root):void 0,E=s?(0,_.h_)(t.root):(0,_.t1)(t.root),m=(0,c.c9)([...e.map(M=>M.install(r)),E&&(s||(0,_.AN)(E))?(0,P.TW)(E,{mayEditCommitted:s}):c.OH,{steps:[],warnings:r?(0,R.n2)(r):[]}]);h(t,m,"The hooks are already installed.")}function p(o,t){const{installers:e,git:s}=v(o.length>0?o:["all"]),r=t.scope==="project"?(0,_.h_)(t.root):void 0,E=(0,c.c9)([...e.map(M=>M.uninstall(r)),s?(0,P.Su)((0,_.h_)(t.root)):c.OH]),m=(0,i.nF)();m!==void 0&&E.steps.length>0&&(0,A.rmSync)(m,{recursive:!0,force:!0}),h(t,E,`There are no hooks to take out${s?"":` at ${t.scope} scope`}.`)}function v(o){const t=o.filter(s=>s!=="git"),e=o.includes("git");return{installers:e&&t.length===0?[]:(0,f.$E)(t),git:e}}function h(o,{steps:t,warnings:e},s){for(const E of t)E.apply();const r=W(t,(0,_.t1)(o.root)?.root);(0,D.ZF)(o,{changes:r,warnings:e},t.length>0?["Done:",...L(r)]:[s]),o.json||(0,D.R8)(e)}function W(o,t){return o.map(({file:e,does:s})=>({file:t&&(0,_.nx)(t,e)||e,does:s}))}function L(o){const t=Math.max(...o.map(({file:e})=>e.length));return o.map(({file:e,does:s})=>`  ${e.padEnd(t)}  ${s}`)}}),2875:((j,T,n)=>{n.d(T,{Br:()=>C,Kx:()=>c,be:()=>D,dS:()=>_,zQ:()=>p});var f=n(1360),i=n(40),P=n(6502),R=`name: Taskfence accept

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
`,c="OWNER/taskfence@v0",_=`${f.XC} names the placeholder ${c}, and cannot run until it is replaced.`,D="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",A=v=>`name: Taskfence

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
      - uses: ${v}
`;function C(v,h){if(h!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(h))throw new P.z7("usage",`"${h}" does not name an Action.`,"Give it as owner/repo@ref.");const W=(0,i.g7)(v,f.XC),L=(0,i.yR)(W),o=(L??A(c)).replaceAll(c,h??c);if(h!==void 0&&!o.includes(h))return{...i.OH,warnings:[`${f.XC} names another Action, and was left as it is.`]};const{steps:t}=(0,i.dV)(W,o,L===void 0?"audit each pull request":`use ${h}`);return{steps:t,warnings:o.includes(c)?[`${_} ${D}`]:[]}}function p(v){const h=(0,i.g7)(v,f.sg);return(0,i.dV)(h,(0,i.yR)(h)??R,"re-run the check when someone accepts its findings")}}),7545:((j,T,n)=>{n.d(T,{L:()=>R,y:()=>c});var f=n(1527),i=n(4101),P=n(8161);function R(_){const D=(0,f.kc)((0,f.Xh)(_)),C=((0,i.gG)(_?.root??".",["config","user.email"])||(0,P.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${C} namespaces="${i.CU}" ${D}`,principal:C,publicKey:D}}function c({publicKey:_},D){return D.some(({key:A})=>_.endsWith(` ${A}`))}}),4667:((j,T,n)=>{n.r(T),n.d(T,{initCommand:()=>q});var f=n(6840),i=n(2875),P=n(7545),R=n(2976),c=n(2602),_=n(3204),D=n(8785),A=n(4536),C=n(2659),p=n(6351),v=n(1923),h=n(2188),W=n(1360),L=n(628),o=n(7179),t=n(1295),e=n(2645),s=n(5352),r=n(1330),E=n(4092),m=n(2388),M=n(1527),B=n(7142),w=n(5281),$=n(8273),l=n(40),I=n(5033),G=n(1592),V=n(8691),U=n(4101),S=n(417),x=n(6502),Z={allowCommands:[...m.PV.allowCommands,"git push","gh pr create"]};function X(a,u,O){const{enforce:d=!1,action:g}=O,k=(0,R.$E)(u),K=(0,l.c9)([Q(a,d),...[...U.zH].map(([y,F])=>(0,l.dV)((0,l.g7)(a,y),F,"keep git's rules off the evidence")),(0,i.Br)(a,g),(0,i.zQ)(a),...k.map(y=>y.install(a)),d?J(a):l.OH]),H=[...Y(a,K),...(0,e.n2)(a)];return(0,l.c9)([K,(0,v.TW)(a,{mayEditCommitted:!0}),{steps:[],warnings:H}])}function Q(a,u){const O=(0,l.g7)(a,U.g2),d=(0,l.yR)(O),g=d??`${JSON.stringify(Z,null,2)}
`,{requireEvidence:k}=(0,m.o4)(Buffer.from(g));if(!u||k!=="never")return(0,l.dV)(O,g,"create the config");const K=`${d===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,l.dV)(O,(0,$.K)(g,["requireEvidence"],"agents"),K)}function J(a){const u=(0,l.g7)(a,U.V7),O=(0,l.yR)(u)??"",d=(0,P.L)(a);if((0,P.y)(d,(0,W.hT)(Buffer.from(O),U.V7)))return l.OH;const g=O===""||O.endsWith(`
`)?"":`
`;return(0,l.dV)(u,`${O}${g}${d.line}
`,`trust the key of ${d.principal}`)}function Y({root:a},{steps:u}){const O=[...u.flatMap(({file:g})=>(0,V.nx)(a,g)??[]),U.uf],d=[...(0,V.rO)(a,O)];return d.length===0?[]:[`Git ignores ${(0,x.yU)(d)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var N=`Approved plans will be published: their text is committed in ${U.uf} and shown on the pull request.`,b="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",z=[`Teammates join by adding the line that \`taskfence key\` prints to ${U.V7}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function q(a,u){const O=(0,V.h_)(u.root),{steps:d,warnings:g}=X(O,a,u),k=(0,f.fs)(d,O.root),K=d.length===0,H=[K?"This repository is already set up.":"Setting up:",...(0,f.Ow)(k),N];u.enforce&&!K?await(0,S.lJ)(u,H,"Require signed evidence from agents?"):u.json||(0,S.yy)(H);for(const F of d)F.apply();const y=[...K?[]:[b],...u.enforce?z:[]];(0,S.ZF)(u,{changes:k,warnings:g,notes:[N,...y]},y),u.json||(0,S.R8)(g)}})};
