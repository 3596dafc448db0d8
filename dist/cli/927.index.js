export const id=927,ids=[927],modules={3033:((L,v,n)=>{n.d(v,{VE:()=>e,XC:()=>C,Y$:()=>h,_Q:()=>O,sg:()=>u});var a=n(6016),i=n(1044),e=o=>o===i.g2||o===i.V7,C=".github/workflows/taskfence.yml",u=".github/workflows/taskfence-accept.yml",E=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],O=(0,a.pu)([i.g2,i.V7,...E,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function h(o){return e(o)||[...E,C,u].includes(o)}}),2811:((L,v,n)=>{n.d(v,{L:()=>C,y:()=>u});var a=n(3372),i=n(1044),e=n(8161);function C(E){const O=(0,a.kc)((0,a.Xh)(E)),o=((0,i.gG)(E?.root??".",["config","user.email"])||(0,e.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${o} namespaces="${i.CU}" ${O}`,principal:o,publicKey:O}}function u({publicKey:E},O){return O.some(({key:h})=>E.endsWith(` ${h}`))}}),8270:((L,v,n)=>{n.d(v,{Br:()=>o,Kx:()=>u,be:()=>O,dS:()=>E,zQ:()=>l});var a=n(3033),i=n(5524),e=n(2809),C=`name: Taskfence accept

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
`,u="OWNER/taskfence@v0",E=`${a.XC} names the placeholder ${u}, and cannot run until it is replaced.`,O="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",h=c=>`name: Taskfence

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
`;function o(c,r){if(r!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(r))throw new e.z7("usage",`"${r}" does not name an Action.`,"Give it as owner/repo@ref.");const M=(0,i.g7)(c,a.XC),d=(0,i.yR)(M),f=(d??h(u)).replaceAll(u,r??u);if(r!==void 0&&!f.includes(r))return{...i.OH,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{steps:A}=(0,i.dV)(M,f,d===void 0?"audit each pull request":`use ${r}`);return{steps:A,warnings:f.includes(u)?[`${E} ${O}`]:[]}}function l(c){const r=(0,i.g7)(c,a.sg);return(0,i.dV)(r,(0,i.yR)(r)??C,"re-run the check when someone accepts its findings")}}),9566:((L,v,n)=>{n.d(v,{Z:()=>O,h:()=>u});var a=n(7384),i=n(2809),e=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,C=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function u(h,o){return(0,i.g7)(h,o).split(`
`).flatMap((l,c)=>{const r=l.trim();if(r===""||r.startsWith("#"))return[];const M=R=>(0,i.Xu)("invalid-signers",{file:o,line:c+1},R,"Replace the line with what `taskfence key` prints."),d=r.match(/(?:"[^"]*"|[^ \t"])+/g)??[],f=d.findIndex((R,K)=>e.test(R)&&d[K+1]?.startsWith("AAAA"));if(f===0)throw M("the line starts with the key, but needs a name or email before it.");if(f===-1||f>2)throw M("the line is not a name, options, key type and key, between spaces.");const A=d[f+1]??"";if(!E(A))throw M("the key is damaged or cut short.");const U=f===2?d[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],j=U.find(R=>!C.test(R));if(j!==void 0)throw M(`OpenSSH has no option ${j}.`);return[{line:r,key:A,isAuthority:U.some(R=>R.toLowerCase()==="cert-authority")}]})}function E(h){const o=Buffer.from(h,"base64");let l=0;for(;l+4<=o.length;)l+=4+o.readUInt32BE(l);return l===o.length&&o.toString("base64")===h}function O(h){const o=new Map,l=({key:c,message:r,signature:M})=>{for(const d of h){const f=d.isAuthority||d.key===c?(0,a.i8)(d.line,r,M):void 0;if(f!==void 0)return f}};return c=>(o.has(c.key)||o.set(c.key,l(c)),o.get(c.key))}}),3927:((L,v,n)=>{n.r(v),n.d(v,{doctorCommand:()=>q});var a=n(8270),i=n(2811),e=n(5521),C=n(8976),u=n(5052),E=n(5937),O=n(6682),h=n(6181),o=n(1985),l=n(1582),c=n(7585),r=n(3033),M=n(598),d=n(9566),f=n(565),A=n(3536),U=n(3378),j=n(2220),R=n(1330),K=n(8938),nn=n(6056),en=n(6016),w=n(3372),F=n(7384),tn=n(1319),sn=n(8273),on=n(5524),rn=n(4540),_n=n(2818),k=n(6490),W=n(1044),S=n(9545),an=n(2809),T=n(3024),I=n(6760);function H(t,s){const m=(0,e.$E)(s);return[...(0,e.z6)("system",G),...(0,e.z6)("git",z),...(0,e.z6)("ssh-keygen",Y),...(0,e.z6)("state",()=>V(t)),...t?N(t):[],...x(t,m,s.length>0)]}function x(t,s,m){const P=s.map(D=>({installer:D,checks:(0,e.z6)(D.host,()=>D.check(t))})),_=!m&&P.some(({checks:D})=>D.length>0);return P.flatMap(({installer:D,checks:y})=>{const{host:g,title:B}=D,$=t&&g!=="claude"?(0,e.z6)(g,()=>(0,e.zH)(t,g,B)):[];if(y.length>0)return[...y,...$];if(_&&!(0,e.Wo)(D))return[];const p=`Run \`taskfence install ${g}\`${g==="claude"?", or install the plugin":""}.`;return(0,e.z6)(g,()=>(_?e.$e:e.CC)(`${B} has no Taskfence hooks.`,p))})}function N(t){if(!(0,k.AN)(t)){const s="This project has no .taskfence folder, so its commits carry no evidence.";return(0,e.z6)("project",()=>(0,e.$e)(s,"Run `taskfence init`."))}return[...(0,e.z6)("config",()=>b(t)),...(0,e.z6)("signers",()=>J(t)),...(0,e.z6)("evidence",()=>Z(t)),...(0,e.z6)("git hook",()=>X(t)),...(0,e.z6)("workflow",()=>Q(t))]}function G(){return process.platform==="win32"?(0,e.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,e.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function z(){const[t="",s,m]=/(\d+)\.(\d+)\S*/.exec((0,W.$Y)(".",["version"]).toString())??[];return Number(s)>2||Number(s)===2&&Number(m)>=38?(0,e.ok)(`Version ${t}.`):(0,e.CC)(`Version ${t} is too old.`,"Install git 2.38 or newer.")}function Y(){return(0,F.jC)("",""),(0,e.ok)("It is installed, and knows signatures.")}function V(t){if(!(0,T.existsSync)((0,k.yp)()))return(0,e.ok)(`${(0,k.yp)()} will be made at the first approval.`);(0,k.We)();const s=t&&(0,K.$4)(t);return!t||!s?(0,e.ok)(`${(0,k.yp)()} is private.`):((0,K.xy)(t,s,(0,w.o_)(t,s)),(0,e.ok)(`${(0,k.yp)()} is private, and the chain of task ${s.id} is whole.`))}function b(t){return(0,K.Z9)(t),(0,e.ok)((0,T.existsSync)((0,I.join)(t.root,W.g2))?`${W.g2} is valid.`:"The defaults apply.")}function J(t){const s=(0,I.join)(t.root,W.V7);if(!(0,T.existsSync)(s))return[];const m=(0,d.h)((0,T.readFileSync)(s),W.V7);return(0,i.y)((0,i.L)(t),m)?[(0,e.ok)(`${W.V7} lists your key.`)]:[(0,e.$e)(`${W.V7} does not list your key, so CI may not trust your approvals.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function Z({root:t}){return(0,k.rO)(t,[`${W.uf}/`]).size===0?[]:[(0,e.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${W.uf}/\` shows.`)]}function X(t){const s=(0,l._c)(t);if(s===void 0)return(0,e.ok)("Commits pick up the evidence.");const[m]=(0,l.TW)(t,{mayEditCommitted:!0}).warnings;return(0,e.CC)(s,m??"Run `taskfence install git`.")}function Q({root:t}){const s=(0,I.join)(t,(0,I.dirname)(r.XC)),P=[...((0,T.existsSync)(s)?(0,T.readdirSync)(s):[]).map(_=>(0,I.join)(s,_)),(0,I.join)(t,".gitlab-ci.yml")].filter(_=>_!==(0,I.join)(t,r.sg)&&(0,k._N)(_)?.isFile()).map(_=>(0,T.readFileSync)(_,"utf8"));return P.some(_=>_.includes(a.Kx))?(0,e.$e)(a.dS,a.be):P.some(_=>/taskfence/i.test(_))?(0,e.ok)("A workflow names Taskfence."):(0,e.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function q(t,s){const m=(0,T.existsSync)(s.root)?(0,k.t1)(s.root):(0,k.U8)(s.root),P=H(m,t),_=P.every(({status:y})=>y!=="problem"),D=P.flatMap(({name:y,status:g,message:B,remedy:$})=>{const p=`${g.padEnd(9)}${y.padEnd(12)}`;return[p+B,...$===void 0?[]:[" ".repeat(p.length)+$]]});(0,S.ZF)(s,{ok:_,checks:P},D),_||(process.exitCode=S.dc.failedCheck)}})};
