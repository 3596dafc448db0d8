"use strict";exports.id=148,exports.ids=[148],exports.modules={3534:(function(y,M,n){n.d(M,{L:function(){return E},y:function(){return D}});var a=n(4187),i=n(6351),t=n(8161),R=n.n(t);function E(f){const u=(0,a.kc)((0,a.Xh)(f)),c=((0,i.gG)(f?.root??".",["config","user.email"])||(0,t.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${c} namespaces="${i.CU}" ${u}`,principal:c,publicKey:u}}function D({publicKey:f},u){return u.some(({key:o})=>f.endsWith(` ${o}`))}}),3325:(function(y,M,n){n.d(M,{Br:function(){return o},Kx:function(){return E},be:function(){return f},dS:function(){return D},zQ:function(){return c}});var a=n(2584),i=n(1713),t=n(6584),R=`name: Taskfence accept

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
`,E="OWNER/taskfence@v0",D=`${a.XC} names the placeholder ${E}, and cannot run until it is replaced.`,f="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",u=h=>`name: Taskfence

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
      - uses: ${h}
`;function o(h,r){if(r!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(r))throw new t.z7("usage",`"${r}" does not name an Action.`,"Give it as owner/repo@ref.");const v=(0,i.g7)(h,a.XC),l=(0,i.yR)(v),d=(l??u(E)).replaceAll(E,r??E);if(r!==void 0&&!d.includes(r))return{...i.OH,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{steps:A}=(0,i.dV)(v,d,l===void 0?"audit each pull request":`use ${r}`);return{steps:A,warnings:d.includes(E)?[`${D} ${f}`]:[]}}function c(h){const r=(0,i.g7)(h,a.sg);return(0,i.dV)(r,(0,i.yR)(r)??R,"re-run the check when someone accepts its findings")}}),7211:(function(y,M,n){n.d(M,{Z:function(){return f},h:function(){return E}});var a=n(8554),i=n(6584),t=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,R=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function E(u,o){return(0,i.g7)(u,o).split(`
`).flatMap((c,h)=>{const r=c.trim();if(r===""||r.startsWith("#"))return[];const v=O=>(0,i.Xu)("invalid-signers",{file:o,line:h+1},O,"Replace the line with what `taskfence key` prints."),l=r.match(/(?:"[^"]*"|[^ \t"])+/g)??[],d=l.findIndex((O,j)=>t.test(O)&&l[j+1]?.startsWith("AAAA"));if(d===0)throw v("the line starts with the key, but needs a name or email before it.");if(d===-1||d>2)throw v("the line is not a name, options, key type and key, between spaces.");const A=l[d+1]??"";if(!D(A))throw v("the key is damaged or cut short.");const p=d===2?l[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],B=p.find(O=>!R.test(O));if(B!==void 0)throw v(`OpenSSH has no option ${B}.`);return[{line:r,key:A,isAuthority:p.some(O=>O.toLowerCase()==="cert-authority")}]})}function D(u){const o=Buffer.from(u,"base64");let c=0;for(;c+4<=o.length;)c+=4+o.readUInt32BE(c);return c===o.length&&o.toString("base64")===u}function f(u){const o=new Map,c=({key:h,message:r,signature:v})=>{for(const l of u){const d=l.isAuthority||l.key===h?(0,a.i8)(l.line,r,v):void 0;if(d!==void 0)return d}};return h=>(o.has(h.key)||o.set(h.key,c(h)),o.get(h.key))}}),2584:(function(y,M,n){n.d(M,{VE:function(){return t},XC:function(){return R},Y$:function(){return u},_Q:function(){return f},sg:function(){return E}});var a=n(1636),i=n(6351),t=o=>o===i.g2||o===i.V7,R=".github/workflows/taskfence.yml",E=".github/workflows/taskfence-accept.yml",D=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],f=(0,a.pu)([i.g2,i.V7,...D,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function u(o){return t(o)||[...D,R,E].includes(o)}}),2148:(function(y,M,n){n.r(M),n.d(M,{doctorCommand:function(){return q}});var a=n(3325),i=n(3534),t=n(5197),R=n(2017),E=n(8427),D=n(6435),f=n(9368),u=n(3195),o=n(4563),c=n(9851),h=n(852),r=n(2584),v=n(4838),l=n(7211),d=n(5170),A=n(9959),p=n(9459),B=n(9159),O=n(8548),j=n(7330),nn=n(1636),F=n(4187),w=n(8554),tn=n(167),en=n(6648),sn=n(1713),on=n(6021),rn=n(552),k=n(5371),W=n(6351),S=n(2844),un=n(6584),g=n(3024),cn=n.n(g),I=n(6760),_n=n.n(I);function N(e,s){const P=(0,t.$E)(s);return[...(0,t.z6)("system",z),...(0,t.z6)("git",V),...(0,t.z6)("ssh-keygen",G),...(0,t.z6)("state",()=>H(e)),...e?X(e):[],...x(e,P,s.length>0)]}function x(e,s,P){const m=s.map(C=>({installer:C,checks:(0,t.z6)(C.host,()=>C.check(e))})),_=!P&&m.some(({checks:C})=>C.length>0);return m.flatMap(({installer:C,checks:T})=>{const{host:K,title:L}=C,$=e&&K!=="claude"?(0,t.z6)(K,()=>(0,t.zH)(e,K,L)):[];if(T.length>0)return[...T,...$];if(_&&!(0,t.Wo)(C))return[];const U=`Run \`taskfence install ${K}\`${K==="claude"?", or install the plugin":""}.`;return(0,t.z6)(K,()=>(_?t.$e:t.CC)(`${L} has no Taskfence hooks.`,U))})}function X(e){if(!(0,k.AN)(e)){const s="This project has no .taskfence folder, so its commits carry no evidence.";return(0,t.z6)("project",()=>(0,t.$e)(s,"Run `taskfence init`."))}return[...(0,t.z6)("config",()=>Y(e)),...(0,t.z6)("signers",()=>Z(e)),...(0,t.z6)("evidence",()=>b(e)),...(0,t.z6)("git hook",()=>J(e)),...(0,t.z6)("workflow",()=>Q(e))]}function z(){return process.platform==="win32"?(0,t.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,t.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function V(){const[e="",s,P]=/(\d+)\.(\d+)\S*/.exec((0,W.$Y)(".",["version"]).toString())??[];return Number(s)>2||Number(s)===2&&Number(P)>=38?(0,t.ok)(`Version ${e}.`):(0,t.CC)(`Version ${e} is too old.`,"Install git 2.38 or newer.")}function G(){return(0,w.jC)("",""),(0,t.ok)("It is installed, and knows signatures.")}function H(e){if(!(0,g.existsSync)((0,k.yp)()))return(0,t.ok)(`${(0,k.yp)()} will be made at the first approval.`);(0,k.We)();const s=e&&(0,O.$4)(e);return!e||!s?(0,t.ok)(`${(0,k.yp)()} is private.`):((0,O.xy)(e,s,(0,F.o_)(e,s)),(0,t.ok)(`${(0,k.yp)()} is private, and the chain of task ${s.id} is whole.`))}function Y(e){return(0,O.Z9)(e),(0,t.ok)((0,g.existsSync)((0,I.join)(e.root,W.g2))?`${W.g2} is valid.`:"The defaults apply.")}function Z(e){const s=(0,I.join)(e.root,W.V7);if(!(0,g.existsSync)(s))return[];const P=(0,l.h)((0,g.readFileSync)(s),W.V7);return(0,i.y)((0,i.L)(e),P)?[(0,t.ok)(`${W.V7} lists your key.`)]:[(0,t.$e)(`${W.V7} does not list your key, so CI may not trust your approvals.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function b({root:e}){return(0,O.rO)(e,[`${W.uf}/`]).size===0?[]:[(0,t.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${W.uf}/\` shows.`)]}function J(e){const s=(0,c._c)(e);if(s===void 0)return(0,t.ok)("Commits pick up the evidence.");const[P]=(0,c.TW)(e,{mayEditCommitted:!0}).warnings;return(0,t.CC)(s,P??"Run `taskfence install git`.")}function Q({root:e}){const s=(0,I.join)(e,(0,I.dirname)(r.XC)),m=[...((0,g.existsSync)(s)?(0,g.readdirSync)(s):[]).map(_=>(0,I.join)(s,_)),(0,I.join)(e,".gitlab-ci.yml")].filter(_=>_!==(0,I.join)(e,r.sg)&&(0,k._N)(_)?.isFile()).map(_=>(0,g.readFileSync)(_,"utf8"));return m.some(_=>_.includes(a.Kx))?(0,t.$e)(a.dS,a.be):m.some(_=>/taskfence/i.test(_))?(0,t.ok)("A workflow names Taskfence."):(0,t.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function q(e,s){const P=(0,g.existsSync)(s.root)?(0,k.t1)(s.root):(0,k.U8)(s.root),m=N(P,e),_=m.every(({status:T})=>T!=="problem"),C=m.flatMap(({name:T,status:K,message:L,remedy:$})=>{const U=`${K.padEnd(9)}${T.padEnd(12)}`;return[U+L,...$===void 0?[]:[" ".repeat(U.length)+$]]});(0,S.ZF)(s,{ok:_,checks:m},C),_||(process.exitCode=S.dc.failedCheck)}})};
