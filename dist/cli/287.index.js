export const id=287,ids=[287],modules={2876:((N,k,n)=>{n.d(k,{L:()=>y,y:()=>c});var a=n(3430),r=n(5863),e=n(8161);function y(l){const d=(0,a.kc)((0,a.Xh)(l)),I=((0,r.gG)(l?.root??".",["config","user.email"])||(0,e.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${I} namespaces="${r.CU}" ${d}`,principal:I,publicKey:d}}function c({publicKey:l},d){return d.some(({key:C})=>l.endsWith(` ${C}`))}}),9617:((N,k,n)=>{n.d(k,{VE:()=>c,XC:()=>l,Y$:()=>$,Zg:()=>p,_Q:()=>I,hT:()=>B,sg:()=>d});var a=n(4475),r=n(9162),e=n(5863),y=n(2809),c=_=>_===e.g2||_===e.V7,l=".github/workflows/taskfence.yml",d=".github/workflows/taskfence-accept.yml",C=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],I=(0,a.pu)([e.g2,e.V7,...C,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function $(_){return c(_)||[...C,l,d].includes(_)}var T=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,o=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function B(_,u){return(0,y.g7)(_,u).split(`
`).flatMap((M,h)=>{const A=M.trim();if(A===""||A.startsWith("#"))return[];const K=g=>(0,y.Xu)("invalid-signers",{file:u,line:h+1},g,"Replace the line with what `taskfence key` prints."),O=A.match(/(?:"[^"]*"|[^ \t"])+/g)??[],m=O.findIndex((g,z)=>T.test(g)&&O[z+1]?.startsWith("AAAA"));if(m===0)throw K("the line starts with the key, but needs a name or email before it.");if(m===-1||m>2)throw K("the line is not a name, options, key type and key, between spaces.");const x=O[m+1]??"";if(!j(x))throw K("the key is damaged or cut short.");const F=m===2?O[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],V=F.find(g=>!o.test(g));if(V!==void 0)throw K(`OpenSSH has no option ${V}.`);return[{line:A,key:x,isAuthority:F.some(g=>g.toLowerCase()==="cert-authority")}]})}function j(_){const u=Buffer.from(_,"base64");let M=0;for(;M+4<=u.length;)M+=4+u.readUInt32BE(M);return M===u.length&&u.toString("base64")===_}function p(_){const u=new Map,M=({key:h,message:A,signature:K})=>{for(const O of _){const m=O.isAuthority||O.key===h?(0,r.i8)(O.line,A,K):void 0;if(m!==void 0)return m}};return h=>(u.has(h.key)||u.set(h.key,M(h)),u.get(h.key))}}),5661:((N,k,n)=>{n.d(k,{Br:()=>I,Kx:()=>c,be:()=>d,dS:()=>l,zQ:()=>$});var a=n(9617),r=n(1546),e=n(2809),y=`name: Taskfence accept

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
`,c="OWNER/taskfence@v0",l=`${a.XC} names the placeholder ${c}, and cannot run until it is replaced.`,d="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",C=T=>`name: Taskfence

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
      - uses: ${T}
`;function I(T,o){if(o!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(o))throw new e.z7("usage",`"${o}" does not name an Action.`,"Give it as owner/repo@ref.");const B=(0,r.g7)(T,a.XC),j=(0,r.yR)(B),p=(j??C(c)).replaceAll(c,o??c);if(o!==void 0&&!p.includes(o))return{...r.OH,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{steps:_}=(0,r.dV)(B,p,j===void 0?"audit each pull request":`use ${o}`);return{steps:_,warnings:p.includes(c)?[`${l} ${d}`]:[]}}function $(T){const o=(0,r.g7)(T,a.sg);return(0,r.dV)(o,(0,r.yR)(o)??y,"re-run the check when someone accepts its findings")}}),3287:((N,k,n)=>{n.r(k),n.d(k,{doctorCommand:()=>rn});var a=n(5661),r=n(2876),e=n(2170),y=n(5498),c=n(7547),l=n(6319),d=n(2096),C=n(3676),I=n(7282),$=n(4804),T=n(7585),o=n(9617),B=n(2777),j=n(4242),p=n(6977),_=n(3378),u=n(8787),M=n(1330),h=n(8086),A=n(4413),K=n(4475),O=n(3430),m=n(9162),x=n(1319),F=n(8273),V=n(1546),g=n(4540),z=n(7375),D=n(2611),v=n(5863),X=n(9545),_n=n(2809),R=n(3024),L=n(6760);function Y(t,s){const E=(0,e.$E)(s);return[...(0,e.z6)("system",Q),...(0,e.z6)("git",J),...(0,e.z6)("ssh-keygen",G),...(0,e.z6)("state",()=>q(t)),...t?b(t):[],...Z(t,E,s.length>0)]}function Z(t,s,E){const f=s.map(P=>({installer:P,checks:(0,e.z6)(P.host,()=>P.check(t))})),i=!E&&f.some(({checks:P})=>P.length>0);return f.flatMap(({installer:P,checks:U})=>{const{host:W,title:w}=P,S=t&&W!=="claude"?(0,e.z6)(W,()=>(0,e.zH)(t,W,w)):[];if(U.length>0)return[...U,...S];if(i&&!(0,e.Wo)(P))return[];const H=`Run \`taskfence install ${W}\`${W==="claude"?", or install the plugin":""}.`;return(0,e.z6)(W,()=>(i?e.$e:e.CC)(`${w} has no Taskfence hooks.`,H))})}function b(t){if(!(0,D.AN)(t)){const s="This project has no .taskfence folder, so its commits carry no evidence.";return(0,e.z6)("project",()=>(0,e.$e)(s,"Run `taskfence init`."))}return[...(0,e.z6)("config",()=>nn(t)),...(0,e.z6)("signers",()=>en(t)),...(0,e.z6)("evidence",()=>tn(t)),...(0,e.z6)("git hook",()=>sn(t)),...(0,e.z6)("workflow",()=>on(t))]}function Q(){return process.platform==="win32"?(0,e.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,e.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function J(){const[t="",s,E]=/(\d+)\.(\d+)\S*/.exec((0,v.$Y)(".",["version"]).toString())??[];return Number(s)>2||Number(s)===2&&Number(E)>=38?(0,e.ok)(`Version ${t}.`):(0,e.CC)(`Version ${t} is too old.`,"Install git 2.38 or newer.")}function G(){return(0,m.jC)("",""),(0,e.ok)("It is installed, and knows signatures.")}function q(t){if(!(0,R.existsSync)((0,D.yp)()))return(0,e.ok)(`${(0,D.yp)()} will be made at the first approval.`);(0,D.We)();const s=t&&(0,h.$4)(t);return!t||!s?(0,e.ok)(`${(0,D.yp)()} is private.`):((0,h.xy)(t,s,(0,O.o_)(t,s)),(0,e.ok)(`${(0,D.yp)()} is private, and the chain of task ${s.id} is whole.`))}function nn(t){return(0,h.Z9)(t),(0,e.ok)((0,R.existsSync)((0,L.join)(t.root,v.g2))?`${v.g2} is valid.`:"The defaults apply.")}function en(t){const s=(0,L.join)(t.root,v.V7);if(!(0,R.existsSync)(s))return[];const E=(0,o.hT)((0,R.readFileSync)(s),v.V7);return(0,r.y)((0,r.L)(t),E)?[(0,e.ok)(`${v.V7} lists your key.`)]:[(0,e.$e)(`${v.V7} does not list your key, so CI may not trust your approvals.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function tn({root:t}){return(0,D.rO)(t,[`${v.uf}/`]).size===0?[]:[(0,e.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${v.uf}/\` shows.`)]}function sn(t){const s=(0,$._c)(t);if(s===void 0)return(0,e.ok)("Commits pick up the evidence.");const[E]=(0,$.TW)(t,{mayEditCommitted:!0}).warnings;return(0,e.CC)(s,E??"Run `taskfence install git`.")}function on({root:t}){const s=(0,L.join)(t,(0,L.dirname)(o.XC)),f=[...((0,R.existsSync)(s)?(0,R.readdirSync)(s):[]).map(i=>(0,L.join)(s,i)),(0,L.join)(t,".gitlab-ci.yml")].filter(i=>i!==(0,L.join)(t,o.sg)&&(0,D._N)(i)?.isFile()).map(i=>(0,R.readFileSync)(i,"utf8"));return f.some(i=>i.includes(a.Kx))?(0,e.$e)(a.dS,a.be):f.some(i=>/taskfence/i.test(i))?(0,e.ok)("A workflow names Taskfence."):(0,e.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function rn(t,s){const E=(0,R.existsSync)(s.root)?(0,D.t1)(s.root):(0,D.U8)(s.root),f=Y(E,t),i=f.every(({status:U})=>U!=="problem"),P=f.flatMap(({name:U,status:W,message:w,remedy:S})=>{const H=`${W.padEnd(9)}${U.padEnd(12)}`;return[H+w,...S===void 0?[]:[" ".repeat(H.length)+S]]});(0,X.ZF)(s,{ok:i,checks:f},P),i||(process.exitCode=X.dc.failedCheck)}})};
