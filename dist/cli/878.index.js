export const id=878,ids=[878],modules={8602:((N,D,n)=>{n.d(D,{L:()=>y,y:()=>c});var a=n(9602),r=n(5715),e=n(8161);function y(l){const d=(0,a.kc)((0,a.Xh)(l)),A=((0,r.gG)(l?.root??".",["config","user.email"])||(0,e.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${A} namespaces="${r.CU}" ${d}`,principal:A,publicKey:d}}function c({publicKey:l},d){return d.some(({key:C})=>l.endsWith(` ${C}`))}}),5881:((N,D,n)=>{n.d(D,{VE:()=>c,XC:()=>l,Y$:()=>$,Zg:()=>B,_Q:()=>A,hT:()=>U,sg:()=>d});var a=n(9468),r=n(6645),e=n(5715),y=n(2809),c=_=>_===e.g2||_===e.V7,l=".github/workflows/taskfence.yml",d=".github/workflows/taskfence-accept.yml",C=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],A=(0,a.pu)([e.g2,e.V7,...C,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function $(_){return c(_)||[...C,l,d].includes(_)}var g=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,o=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function U(_,u){return(0,y.g7)(_,u).split(`
`).flatMap((v,h)=>{const I=v.trim();if(I===""||I.startsWith("#"))return[];const W=R=>(0,y.Xu)("invalid-signers",{file:u,line:h+1},R,"Replace the line with what `taskfence key` prints."),O=I.match(/(?:"[^"]*"|[^ \t"])+/g)??[],m=O.findIndex((R,Z)=>g.test(R)&&O[Z+1]?.startsWith("AAAA"));if(m===0)throw W("the line starts with the key, but needs a name or email before it.");if(m===-1||m>2)throw W("the line is not a name, options, key type and key, between spaces.");const x=O[m+1]??"";if(!j(x))throw W("the key is damaged or cut short.");const F=m===2?O[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],z=F.find(R=>!o.test(R));if(z!==void 0)throw W(`OpenSSH has no option ${z}.`);return[{line:I,key:x,isAuthority:F.some(R=>R.toLowerCase()==="cert-authority")}]})}function j(_){const u=Buffer.from(_,"base64");let v=0;for(;v+4<=u.length;)v+=4+u.readUInt32BE(v);return v===u.length&&u.toString("base64")===_}function B(_){const u=new Map,v=({key:h,message:I,signature:W})=>{for(const O of _){const m=O.isAuthority||O.key===h?(0,r.i8)(O.line,I,W):void 0;if(m!==void 0)return m}};return h=>(u.has(h.key)||u.set(h.key,v(h)),u.get(h.key))}}),2888:((N,D,n)=>{n.d(D,{Br:()=>A,Kx:()=>c,be:()=>d,dS:()=>l,zQ:()=>$});var a=n(5881),r=n(8310),e=n(2809),y=`name: Taskfence accept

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
`,c="OWNER/taskfence@v0",l=`${a.XC} names the placeholder ${c}, and cannot run until it is replaced.`,d="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",C=g=>`name: Taskfence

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
      - uses: ${g}
`;function A(g,o){if(o!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(o))throw new e.z7("usage",`"${o}" does not name an Action.`,"Give it as owner/repo@ref.");const U=(0,r.g7)(g,a.XC),j=(0,r.yR)(U),B=(j??C(c)).replaceAll(c,o??c);if(o!==void 0&&!B.includes(o))return{...r.OH,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{steps:_}=(0,r.dV)(U,B,j===void 0?"audit each pull request":`use ${o}`);return{steps:_,warnings:B.includes(c)?[`${l} ${d}`]:[]}}function $(g){const o=(0,r.g7)(g,a.sg);return(0,r.dV)(o,(0,r.yR)(o)??y,"re-run the check when someone accepts its findings")}}),5878:((N,D,n)=>{n.r(D),n.d(D,{doctorCommand:()=>rn});var a=n(2888),r=n(8602),e=n(3500),y=n(322),c=n(4528),l=n(5743),d=n(787),C=n(9961),A=n(6007),$=n(4283),g=n(7585),o=n(5881),U=n(5768),j=n(3631),B=n(2634),_=n(3378),u=n(9277),v=n(1330),h=n(916),I=n(8504),W=n(9468),O=n(9602),m=n(6645),x=n(1319),F=n(8273),z=n(8310),R=n(8663),Z=n(1610),M=n(3723),k=n(5715),V=n(9545),_n=n(2809),T=n(3024),L=n(6760);function J(t,s){const E=(0,e.$E)(s);return[...(0,e.z6)("system",G),...(0,e.z6)("git",Q),...(0,e.z6)("ssh-keygen",Y),...(0,e.z6)("state",()=>q(t)),...t?X(t):[],...b(t,E,s.length>0)]}function b(t,s,E){const f=s.map(P=>({installer:P,checks:(0,e.z6)(P.host,()=>P.check(t))})),i=!E&&f.some(({checks:P})=>P.length>0);return f.flatMap(({installer:P,checks:p})=>{const{host:K,title:S}=P,w=t&&K!=="claude"?(0,e.z6)(K,()=>(0,e.zH)(t,K,S)):[];if(p.length>0)return[...p,...w];if(i&&!(0,e.Wo)(P))return[];const H=`Run \`taskfence install ${K}\`${K==="claude"?", or install the plugin":""}.`;return(0,e.z6)(K,()=>(i?e.$e:e.CC)(`${S} has no Taskfence hooks.`,H))})}function X(t){if(!(0,M.AN)(t)){const s="This project has no .taskfence folder, so its commits carry no evidence.";return(0,e.z6)("project",()=>(0,e.$e)(s,"Run `taskfence init`."))}return[...(0,e.z6)("config",()=>nn(t)),...(0,e.z6)("signers",()=>en(t)),...(0,e.z6)("evidence",()=>tn(t)),...(0,e.z6)("git hook",()=>sn(t)),...(0,e.z6)("workflow",()=>on(t))]}function G(){return process.platform==="win32"?(0,e.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,e.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function Q(){const[t="",s,E]=/(\d+)\.(\d+)\S*/.exec((0,k.$Y)(".",["version"]).toString())??[];return Number(s)>2||Number(s)===2&&Number(E)>=38?(0,e.ok)(`Version ${t}.`):(0,e.CC)(`Version ${t} is too old.`,"Install git 2.38 or newer.")}function Y(){return(0,m.jC)("",""),(0,e.ok)("It is installed, and knows signatures.")}function q(t){if(!(0,T.existsSync)((0,M.yp)()))return(0,e.ok)(`${(0,M.yp)()} will be made at the first approval.`);(0,M.We)();const s=t&&(0,h.$4)(t);return!t||!s?(0,e.ok)(`${(0,M.yp)()} is private.`):((0,h.xy)(t,s,(0,O.o_)(t,s)),(0,e.ok)(`${(0,M.yp)()} is private, and the chain of task ${s.id} is whole.`))}function nn(t){return(0,h.Z9)(t),(0,e.ok)((0,T.existsSync)((0,L.join)(t.root,k.g2))?`${k.g2} is valid.`:"The defaults apply.")}function en(t){const s=(0,L.join)(t.root,k.V7);if(!(0,T.existsSync)(s))return[];const E=(0,o.hT)((0,T.readFileSync)(s),k.V7);return(0,r.y)((0,r.L)(t),E)?[(0,e.ok)(`${k.V7} lists your key.`)]:[(0,e.$e)(`${k.V7} does not list your key, so CI may not trust your approvals.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function tn({root:t}){return(0,M.rO)(t,[`${k.uf}/`]).size===0?[]:[(0,e.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${k.uf}/\` shows.`)]}function sn(t){const s=(0,$._c)(t);if(s===void 0)return(0,e.ok)("Commits pick up the evidence.");const[E]=(0,$.TW)(t,{mayEditCommitted:!0}).warnings;return(0,e.CC)(s,E??"Run `taskfence install git`.")}function on({root:t}){const s=(0,L.join)(t,(0,L.dirname)(o.XC)),f=[...((0,T.existsSync)(s)?(0,T.readdirSync)(s):[]).map(i=>(0,L.join)(s,i)),(0,L.join)(t,".gitlab-ci.yml")].filter(i=>i!==(0,L.join)(t,o.sg)&&(0,M._N)(i)?.isFile()).map(i=>(0,T.readFileSync)(i,"utf8"));return f.some(i=>i.includes(a.Kx))?(0,e.$e)(a.dS,a.be):f.some(i=>/taskfence/i.test(i))?(0,e.ok)("A workflow names Taskfence."):(0,e.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function rn(t,s){const E=(0,T.existsSync)(s.root)?(0,M.t1)(s.root):(0,M.U8)(s.root),f=J(E,t),i=f.every(({status:p})=>p!=="problem"),P=f.flatMap(({name:p,status:K,message:S,remedy:w})=>{const H=`${K.padEnd(9)}${p.padEnd(12)}`;return[H+S,...w===void 0?[]:[" ".repeat(H.length)+w]]});(0,V.ZF)(s,{ok:i,checks:f},P),i||(process.exitCode=V.dc.failedCheck)}})};
