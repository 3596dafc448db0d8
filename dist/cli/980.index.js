export const id=980,ids=[980],modules={7704:((K,M,n)=>{n.d(M,{Z:()=>O,h:()=>u});var a=n(9162),i=n(2809),e=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,C=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function u(h,o){return(0,i.g7)(h,o).split(`
`).flatMap((l,c)=>{const r=l.trim();if(r===""||r.startsWith("#"))return[];const D=R=>(0,i.Xu)("invalid-signers",{file:o,line:c+1},R,"Replace the line with what `taskfence key` prints."),d=r.match(/(?:"[^"]*"|[^ \t"])+/g)??[],f=d.findIndex((R,A)=>e.test(R)&&d[A+1]?.startsWith("AAAA"));if(f===0)throw D("the line starts with the key, but needs a name or email before it.");if(f===-1||f>2)throw D("the line is not a name, options, key type and key, between spaces.");const y=d[f+1]??"";if(!E(y))throw D("the key is damaged or cut short.");const U=f===2?d[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],j=U.find(R=>!C.test(R));if(j!==void 0)throw D(`OpenSSH has no option ${j}.`);return[{line:r,key:y,isAuthority:U.some(R=>R.toLowerCase()==="cert-authority")}]})}function E(h){const o=Buffer.from(h,"base64");let l=0;for(;l+4<=o.length;)l+=4+o.readUInt32BE(l);return l===o.length&&o.toString("base64")===h}function O(h){const o=new Map,l=({key:c,message:r,signature:D})=>{for(const d of h){const f=d.isAuthority||d.key===c?(0,a.i8)(d.line,r,D):void 0;if(f!==void 0)return f}};return c=>(o.has(c.key)||o.set(c.key,l(c)),o.get(c.key))}}),7849:((K,M,n)=>{n.d(M,{L:()=>C,y:()=>u});var a=n(6328),i=n(5863),e=n(8161);function C(E){const O=(0,a.kc)((0,a.Xh)(E)),o=((0,i.gG)(E?.root??".",["config","user.email"])||(0,e.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${o} namespaces="${i.CU}" ${O}`,principal:o,publicKey:O}}function u({publicKey:E},O){return O.some(({key:h})=>E.endsWith(` ${h}`))}}),9618:((K,M,n)=>{n.d(M,{Br:()=>o,Kx:()=>u,be:()=>O,dS:()=>E,zQ:()=>l});var a=n(2928),i=n(5500),e=n(2809),C=`name: Taskfence accept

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
`;function o(c,r){if(r!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(r))throw new e.z7("usage",`"${r}" does not name an Action.`,"Give it as owner/repo@ref.");const D=(0,i.g7)(c,a.XC),d=(0,i.yR)(D),f=(d??h(u)).replaceAll(u,r??u);if(r!==void 0&&!f.includes(r))return{...i.OH,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{steps:y}=(0,i.dV)(D,f,d===void 0?"audit each pull request":`use ${r}`);return{steps:y,warnings:f.includes(u)?[`${E} ${O}`]:[]}}function l(c){const r=(0,i.g7)(c,a.sg);return(0,i.dV)(r,(0,i.yR)(r)??C,"re-run the check when someone accepts its findings")}}),2928:((K,M,n)=>{n.d(M,{VE:()=>e,XC:()=>C,Y$:()=>h,_Q:()=>O,sg:()=>u});var a=n(4475),i=n(5863),e=o=>o===i.g2||o===i.V7,C=".github/workflows/taskfence.yml",u=".github/workflows/taskfence-accept.yml",E=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],O=(0,a.pu)([i.g2,i.V7,...E,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function h(o){return e(o)||[...E,C,u].includes(o)}}),2980:((K,M,n)=>{n.r(M),n.d(M,{doctorCommand:()=>q});var a=n(9618),i=n(7849),e=n(8726),C=n(3220),u=n(6370),E=n(6319),O=n(8613),h=n(2322),o=n(9681),l=n(821),c=n(7585),r=n(2928),D=n(2777),d=n(7704),f=n(2526),y=n(1379),U=n(3378),j=n(8787),R=n(1330),A=n(2946),nn=n(4413),en=n(4475),w=n(6328),N=n(9162),tn=n(1319),sn=n(8273),on=n(5500),rn=n(4540),_n=n(1703),v=n(7856),g=n(5863),S=n(9545),an=n(2809),T=n(3024),I=n(6760);function x(t,s){const P=(0,e.$E)(s);return[...(0,e.z6)("system",z),...(0,e.z6)("git",Z),...(0,e.z6)("ssh-keygen",V),...(0,e.z6)("state",()=>Y(t)),...t?H(t):[],...F(t,P,s.length>0)]}function F(t,s,P){const m=s.map(k=>({installer:k,checks:(0,e.z6)(k.host,()=>k.check(t))})),_=!P&&m.some(({checks:k})=>k.length>0);return m.flatMap(({installer:k,checks:L})=>{const{host:W,title:$}=k,p=t&&W!=="claude"?(0,e.z6)(W,()=>(0,e.zH)(t,W,$)):[];if(L.length>0)return[...L,...p];if(_&&!(0,e.Wo)(k))return[];const B=`Run \`taskfence install ${W}\`${W==="claude"?", or install the plugin":""}.`;return(0,e.z6)(W,()=>(_?e.$e:e.CC)(`${$} has no Taskfence hooks.`,B))})}function H(t){if(!(0,v.AN)(t)){const s="This project has no .taskfence folder, so its commits carry no evidence.";return(0,e.z6)("project",()=>(0,e.$e)(s,"Run `taskfence init`."))}return[...(0,e.z6)("config",()=>b(t)),...(0,e.z6)("signers",()=>X(t)),...(0,e.z6)("evidence",()=>G(t)),...(0,e.z6)("git hook",()=>J(t)),...(0,e.z6)("workflow",()=>Q(t))]}function z(){return process.platform==="win32"?(0,e.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,e.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function Z(){const[t="",s,P]=/(\d+)\.(\d+)\S*/.exec((0,g.$Y)(".",["version"]).toString())??[];return Number(s)>2||Number(s)===2&&Number(P)>=38?(0,e.ok)(`Version ${t}.`):(0,e.CC)(`Version ${t} is too old.`,"Install git 2.38 or newer.")}function V(){return(0,N.jC)("",""),(0,e.ok)("It is installed, and knows signatures.")}function Y(t){if(!(0,T.existsSync)((0,v.yp)()))return(0,e.ok)(`${(0,v.yp)()} will be made at the first approval.`);(0,v.We)();const s=t&&(0,A.$4)(t);return!t||!s?(0,e.ok)(`${(0,v.yp)()} is private.`):((0,A.xy)(t,s,(0,w.o_)(t,s)),(0,e.ok)(`${(0,v.yp)()} is private, and the chain of task ${s.id} is whole.`))}function b(t){return(0,A.Z9)(t),(0,e.ok)((0,T.existsSync)((0,I.join)(t.root,g.g2))?`${g.g2} is valid.`:"The defaults apply.")}function X(t){const s=(0,I.join)(t.root,g.V7);if(!(0,T.existsSync)(s))return[];const P=(0,d.h)((0,T.readFileSync)(s),g.V7);return(0,i.y)((0,i.L)(t),P)?[(0,e.ok)(`${g.V7} lists your key.`)]:[(0,e.$e)(`${g.V7} does not list your key, so CI may not trust your approvals.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function G({root:t}){return(0,v.rO)(t,[`${g.uf}/`]).size===0?[]:[(0,e.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${g.uf}/\` shows.`)]}function J(t){const s=(0,l._c)(t);if(s===void 0)return(0,e.ok)("Commits pick up the evidence.");const[P]=(0,l.TW)(t,{mayEditCommitted:!0}).warnings;return(0,e.CC)(s,P??"Run `taskfence install git`.")}function Q({root:t}){const s=(0,I.join)(t,(0,I.dirname)(r.XC)),m=[...((0,T.existsSync)(s)?(0,T.readdirSync)(s):[]).map(_=>(0,I.join)(s,_)),(0,I.join)(t,".gitlab-ci.yml")].filter(_=>_!==(0,I.join)(t,r.sg)&&(0,v._N)(_)?.isFile()).map(_=>(0,T.readFileSync)(_,"utf8"));return m.some(_=>_.includes(a.Kx))?(0,e.$e)(a.dS,a.be):m.some(_=>/taskfence/i.test(_))?(0,e.ok)("A workflow names Taskfence."):(0,e.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function q(t,s){const P=(0,T.existsSync)(s.root)?(0,v.t1)(s.root):(0,v.U8)(s.root),m=x(P,t),_=m.every(({status:L})=>L!=="problem"),k=m.flatMap(({name:L,status:W,message:$,remedy:p})=>{const B=`${W.padEnd(9)}${L.padEnd(12)}`;return[B+$,...p===void 0?[]:[" ".repeat(B.length)+p]]});(0,S.ZF)(s,{ok:_,checks:m},k),_||(process.exitCode=S.dc.failedCheck)}})};
