export const id=978,ids=[978],modules={1360:((N,M,n)=>{n.d(M,{VE:()=>c,XC:()=>d,Y$:()=>I,Zg:()=>K,_Q:()=>L,hT:()=>U,sg:()=>f});var a=n(2388),r=n(7142),e=n(4101),A=n(6502),c=_=>_===e.g2||_===e.V7,d=".github/workflows/taskfence.yml",f=".github/workflows/taskfence-accept.yml",g=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],L=(0,a.pu)([e.g2,e.V7,...g,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function I(_){return c(_)||[...g,d,f].includes(_)}var R=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,o=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function U(_,u){return(0,A.g7)(_,u).split(`
`).flatMap((v,h)=>{const $=v.trim();if($===""||$.startsWith("#"))return[];const C=T=>(0,A.Xu)("invalid-signers",{file:u,line:h+1},T,"Replace the line with what `taskfence key` prints."),m=$.match(/(?:"[^"]*"|[^ \t"])+/g)??[],D=m.findIndex((T,E)=>R.test(T)&&m[E+1]?.startsWith("AAAA"));if(D===0)throw C("the line starts with the key, but needs a name or email before it.");if(D===-1||D>2)throw C("the line is not a name, options, key type and key, between spaces.");const F=m[D+1]??"";if(!j(F))throw C("the key is damaged or cut short.");const G=D===2?m[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],V=G.find(T=>!o.test(T));if(V!==void 0)throw C(`OpenSSH has no option ${V}.`);return[{line:$,key:F,isAuthority:G.some(T=>T.toLowerCase()==="cert-authority")}]})}function j(_){const u=Buffer.from(_,"base64");let v=0;for(;v+4<=u.length;)v+=4+u.readUInt32BE(v);return v===u.length&&u.toString("base64")===_}function K(_){const u=new Map,v=({key:h,message:$,signature:C})=>{for(const m of _){const D=m.isAuthority||m.key===h?(0,r.i8)(m.line,$,C):void 0;if(D!==void 0)return D}};return h=>(u.has(h.key)||u.set(h.key,v(h)),u.get(h.key))}}),2875:((N,M,n)=>{n.d(M,{Br:()=>L,Kx:()=>c,be:()=>f,dS:()=>d,zQ:()=>I});var a=n(1360),r=n(40),e=n(6502),A=`name: Taskfence accept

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
`,c="OWNER/taskfence@v0",d=`${a.XC} names the placeholder ${c}, and cannot run until it is replaced.`,f="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",g=R=>`name: Taskfence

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
      - uses: ${R}
`;function L(R,o){if(o!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(o))throw new e.z7("usage",`"${o}" does not name an Action.`,"Give it as owner/repo@ref.");const U=(0,r.g7)(R,a.XC),j=(0,r.yR)(U),K=(j??g(c)).replaceAll(c,o??c);if(o!==void 0&&!K.includes(o))return{...r.OH,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{steps:_}=(0,r.dV)(U,K,j===void 0?"audit each pull request":`use ${o}`);return{steps:_,warnings:K.includes(c)?[`${d} ${f}`]:[]}}function I(R){const o=(0,r.g7)(R,a.sg);return(0,r.dV)(o,(0,r.yR)(o)??A,"re-run the check when someone accepts its findings")}}),7545:((N,M,n)=>{n.d(M,{L:()=>A,y:()=>c});var a=n(1527),r=n(4101),e=n(8161);function A(d){const f=(0,a.kc)((0,a.Xh)(d)),L=((0,r.gG)(d?.root??".",["config","user.email"])||(0,e.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${L} namespaces="${r.CU}" ${f}`,principal:L,publicKey:f}}function c({publicKey:d},f){return f.some(({key:g})=>d.endsWith(` ${g}`))}}),5978:((N,M,n)=>{n.r(M),n.d(M,{doctorCommand:()=>on});var a=n(2875),r=n(7545),e=n(2976),A=n(2602),c=n(3204),d=n(8785),f=n(4536),g=n(2659),L=n(6351),I=n(1923),R=n(2188),o=n(1360),U=n(628),j=n(7179),K=n(1295),_=n(2645),u=n(5352),v=n(1330),h=n(4092),$=n(2388),C=n(1527),m=n(7142),D=n(5281),F=n(8273),G=n(40),V=n(5033),T=n(1592),E=n(8691),k=n(4101),x=n(417),rn=n(6502),y=n(3024),B=n(6760);function z(t,s){const l=(0,e.$E)(s);return[...(0,e.z6)("system",b),...(0,e.z6)("git",Y),...(0,e.z6)("ssh-keygen",Q),...(0,e.z6)("state",()=>J(t)),...t?Z(t):[],...X(t,l,s.length>0)]}function X(t,s,l){const O=s.map(P=>({installer:P,checks:(0,e.z6)(P.host,()=>P.check(t))})),i=!l&&O.some(({checks:P})=>P.length>0);return O.flatMap(({installer:P,checks:p})=>{const{host:W,title:S}=P,w=t&&W!=="claude"?(0,e.z6)(W,()=>(0,e.zH)(t,W,S)):[];if(p.length>0)return[...p,...w];if(i&&!(0,e.Wo)(P))return[];const H=`Run \`taskfence install ${W}\`${W==="claude"?", or install the plugin":""}.`;return(0,e.z6)(W,()=>(i?e.$e:e.CC)(`${S} has no Taskfence hooks.`,H))})}function Z(t){if(!(0,E.AN)(t)){const s="This project has no .taskfence folder, so its commits carry no evidence.";return(0,e.z6)("project",()=>(0,e.$e)(s,"Run `taskfence init`."))}return[...(0,e.z6)("config",()=>q(t)),...(0,e.z6)("signers",()=>nn(t)),...(0,e.z6)("evidence",()=>en(t)),...(0,e.z6)("git hook",()=>tn(t)),...(0,e.z6)("workflow",()=>sn(t))]}function b(){return process.platform==="win32"?(0,e.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,e.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function Y(){const[t="",s,l]=/(\d+)\.(\d+)\S*/.exec((0,k.$Y)(".",["version"]).toString())??[];return Number(s)>2||Number(s)===2&&Number(l)>=38?(0,e.ok)(`Version ${t}.`):(0,e.CC)(`Version ${t} is too old.`,"Install git 2.38 or newer.")}function Q(){return(0,m.jC)("",""),(0,e.ok)("It is installed, and knows signatures.")}function J(t){if(!(0,y.existsSync)((0,E.yp)()))return(0,e.ok)(`${(0,E.yp)()} will be made at the first approval.`);(0,E.We)();const s=t&&(0,h.$4)(t);return!t||!s?(0,e.ok)(`${(0,E.yp)()} is private.`):((0,h.xy)(t,s,(0,C.o_)(t,s)),(0,e.ok)(`${(0,E.yp)()} is private, and the chain of task ${s.id} is whole.`))}function q(t){return(0,h.Z9)(t),(0,e.ok)((0,y.existsSync)((0,B.join)(t.root,k.g2))?`${k.g2} is valid.`:"The defaults apply.")}function nn(t){const s=(0,B.join)(t.root,k.V7);if(!(0,y.existsSync)(s))return[];const l=(0,o.hT)((0,y.readFileSync)(s),k.V7);return(0,r.y)((0,r.L)(t),l)?[(0,e.ok)(`${k.V7} lists your key.`)]:[(0,e.$e)(`${k.V7} does not list your key, so CI may not trust your approvals.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function en({root:t}){return(0,E.rO)(t,[`${k.uf}/`]).size===0?[]:[(0,e.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${k.uf}/\` shows.`)]}function tn(t){const s=(0,I._c)(t);if(s===void 0)return(0,e.ok)("Commits pick up the evidence.");const[l]=(0,I.TW)(t,{mayEditCommitted:!0}).warnings;return(0,e.CC)(s,l??"Run `taskfence install git`.")}function sn({root:t}){const s=(0,B.join)(t,(0,B.dirname)(o.XC)),O=[...((0,y.existsSync)(s)?(0,y.readdirSync)(s):[]).map(i=>(0,B.join)(s,i)),(0,B.join)(t,".gitlab-ci.yml")].filter(i=>i!==(0,B.join)(t,o.sg)&&(0,E._N)(i)?.isFile()).map(i=>(0,y.readFileSync)(i,"utf8"));return O.some(i=>i.includes(a.Kx))?(0,e.$e)(a.dS,a.be):O.some(i=>/taskfence/i.test(i))?(0,e.ok)("A workflow names Taskfence."):(0,e.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function on(t,s){const l=(0,y.existsSync)(s.root)?(0,E.t1)(s.root):(0,E.U8)(s.root),O=z(l,t),i=O.every(({status:p})=>p!=="problem"),P=O.flatMap(({name:p,status:W,message:S,remedy:w})=>{const H=`${W.padEnd(9)}${p.padEnd(12)}`;return[H+S,...w===void 0?[]:[" ".repeat(H.length)+w]]});(0,x.ZF)(s,{ok:i,checks:O},P),i||(process.exitCode=x.dc.failedCheck)}})};
