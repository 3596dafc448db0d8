"use strict";exports.id=635,exports.ids=[635],exports.modules={3608:(function(L,m,n){n.d(m,{Br:function(){return o},Kx:function(){return E},be:function(){return f},dS:function(){return M},zQ:function(){return _}});var a=n(5824),i=n(1713),t=n(6584),R=`name: Taskfence accept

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
`,E="OWNER/taskfence@v0",M=`${a.XC} names the placeholder ${E}, and cannot run until it is replaced.`,f="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",u=h=>`name: Taskfence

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
`;function o(h,r){if(r!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(r))throw new t.z7("usage",`"${r}" does not name an Action.`,"Give it as owner/repo@ref.");const D=(0,i.g7)(h,a.XC),l=(0,i.yR)(D),d=(l??u(E)).replaceAll(E,r??E);if(r!==void 0&&!d.includes(r))return{...i.OH,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{steps:y}=(0,i.dV)(D,d,l===void 0?"audit each pull request":`use ${r}`);return{steps:y,warnings:d.includes(E)?[`${M} ${f}`]:[]}}function _(h){const r=(0,i.g7)(h,a.sg);return(0,i.dV)(r,(0,i.yR)(r)??R,"re-run the check when someone accepts its findings")}}),3534:(function(L,m,n){n.d(m,{L:function(){return E},y:function(){return M}});var a=n(4187),i=n(6351),t=n(8161),R=n.n(t);function E(f){const u=(0,a.kc)((0,a.Xh)(f)),_=((0,i.gG)(f?.root??".",["config","user.email"])||(0,t.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${_} namespaces="${i.CU}" ${u}`,principal:_,publicKey:u}}function M({publicKey:f},u){return u.some(({key:o})=>f.endsWith(` ${o}`))}}),5824:(function(L,m,n){n.d(m,{VE:function(){return t},XC:function(){return R},Y$:function(){return u},_Q:function(){return f},sg:function(){return E}});var a=n(7213),i=n(6351),t=o=>o===i.g2||o===i.V7,R=".github/workflows/taskfence.yml",E=".github/workflows/taskfence-accept.yml",M=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],f=(0,a.pu)([i.g2,i.V7,...M,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function u(o){return t(o)||[...M,R,E].includes(o)}}),7211:(function(L,m,n){n.d(m,{Z:function(){return f},h:function(){return E}});var a=n(8554),i=n(6584),t=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,R=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function E(u,o){return(0,i.g7)(u,o).split(`
`).flatMap((_,h)=>{const r=_.trim();if(r===""||r.startsWith("#"))return[];const D=T=>(0,i.Xu)("invalid-signers",{file:o,line:h+1},T,"Replace the line with what `taskfence key` prints."),l=r.match(/(?:"[^"]*"|[^ \t"])+/g)??[],d=l.findIndex((T,K)=>t.test(T)&&l[K+1]?.startsWith("AAAA"));if(d===0)throw D("the line starts with the key, but needs a name or email before it.");if(d===-1||d>2)throw D("the line is not a name, options, key type and key, between spaces.");const y=l[d+1]??"";if(!M(y))throw D("the key is damaged or cut short.");const p=d===2?l[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],j=p.find(T=>!R.test(T));if(j!==void 0)throw D(`OpenSSH has no option ${j}.`);return[{line:r,key:y,isAuthority:p.some(T=>T.toLowerCase()==="cert-authority")}]})}function M(u){const o=Buffer.from(u,"base64");let _=0;for(;_+4<=o.length;)_+=4+o.readUInt32BE(_);return _===o.length&&o.toString("base64")===u}function f(u){const o=new Map,_=({key:h,message:r,signature:D})=>{for(const l of u){const d=l.isAuthority||l.key===h?(0,a.i8)(l.line,r,D):void 0;if(d!==void 0)return d}};return h=>(o.has(h.key)||o.set(h.key,_(h)),o.get(h.key))}}),635:(function(L,m,n){n.r(m),n.d(m,{doctorCommand:function(){return q}});var a=n(3608),i=n(3534),t=n(1455),R=n(6523),E=n(9167),M=n(9083),f=n(772),u=n(9965),o=n(1842),_=n(4541),h=n(852),r=n(5824),D=n(5118),l=n(7211),d=n(3151),y=n(9959),p=n(9459),j=n(9320),T=n(9159),K=n(678),nn=n(7330),tn=n(7213),N=n(4187),w=n(8554),en=n(167),sn=n(6648),on=n(1713),rn=n(6021),un=n(552),C=n(5371),k=n(6351),S=n(2844),_n=n(6584),W=n(3024),cn=n.n(W),g=n(6760),an=n.n(g);function F(e,s){const O=(0,t.$E)(s);return[...(0,t.z6)("system",H),...(0,t.z6)("git",G),...(0,t.z6)("ssh-keygen",z),...(0,t.z6)("state",()=>X(e)),...e?x(e):[],...V(e,O,s.length>0)]}function V(e,s,O){const P=s.map(v=>({installer:v,checks:(0,t.z6)(v.host,()=>v.check(e))})),c=!O&&P.some(({checks:v})=>v.length>0);return P.flatMap(({installer:v,checks:A})=>{const{host:I,title:$}=v,U=e&&I!=="claude"?(0,t.z6)(I,()=>(0,t.zH)(e,I,$)):[];if(A.length>0)return[...A,...U];if(c&&!(0,t.Wo)(v))return[];const B=`Run \`taskfence install ${I}\`${I==="claude"?", or install the plugin":""}.`;return(0,t.z6)(I,()=>(c?t.$e:t.CC)(`${$} has no Taskfence hooks.`,B))})}function x(e){if(!(0,C.AN)(e)){const s="This project has no .taskfence folder, so its commits carry no evidence.";return(0,t.z6)("project",()=>(0,t.$e)(s,"Run `taskfence init`."))}return[...(0,t.z6)("config",()=>Z(e)),...(0,t.z6)("signers",()=>Y(e)),...(0,t.z6)("evidence",()=>Q(e)),...(0,t.z6)("git hook",()=>J(e)),...(0,t.z6)("workflow",()=>b(e))]}function H(){return process.platform==="win32"?(0,t.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,t.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function G(){const[e="",s,O]=/(\d+)\.(\d+)\S*/.exec((0,k.$Y)(".",["version"]).toString())??[];return Number(s)>2||Number(s)===2&&Number(O)>=38?(0,t.ok)(`Version ${e}.`):(0,t.CC)(`Version ${e} is too old.`,"Install git 2.38 or newer.")}function z(){return(0,w.jC)("",""),(0,t.ok)("It is installed, and knows signatures.")}function X(e){if(!(0,W.existsSync)((0,C.yp)()))return(0,t.ok)(`${(0,C.yp)()} will be made at the first approval.`);(0,C.We)();const s=e&&(0,K.$4)(e);return!e||!s?(0,t.ok)(`${(0,C.yp)()} is private.`):((0,K.xy)(e,s,(0,N.o_)(e,s)),(0,t.ok)(`${(0,C.yp)()} is private, and the chain of task ${s.id} is whole.`))}function Z(e){return(0,K.Z9)(e),(0,t.ok)((0,W.existsSync)((0,g.join)(e.root,k.g2))?`${k.g2} is valid.`:"The defaults apply.")}function Y(e){const s=(0,g.join)(e.root,k.V7);if(!(0,W.existsSync)(s))return[];const O=(0,l.h)((0,W.readFileSync)(s),k.V7);return(0,i.y)((0,i.L)(e),O)?[(0,t.ok)(`${k.V7} lists your key.`)]:[(0,t.$e)(`${k.V7} does not list your key, so CI may not trust your approvals.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function Q({root:e}){return(0,K.rO)(e,[`${k.uf}/`]).size===0?[]:[(0,t.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${k.uf}/\` shows.`)]}function J(e){const s=(0,_._c)(e);if(s===void 0)return(0,t.ok)("Commits pick up the evidence.");const[O]=(0,_.TW)(e,{mayEditCommitted:!0}).warnings;return(0,t.CC)(s,O??"Run `taskfence install git`.")}function b({root:e}){const s=(0,g.join)(e,(0,g.dirname)(r.XC)),P=[...((0,W.existsSync)(s)?(0,W.readdirSync)(s):[]).map(c=>(0,g.join)(s,c)),(0,g.join)(e,".gitlab-ci.yml")].filter(c=>c!==(0,g.join)(e,r.sg)&&(0,C._N)(c)?.isFile()).map(c=>(0,W.readFileSync)(c,"utf8"));return P.some(c=>c.includes(a.Kx))?(0,t.$e)(a.dS,a.be):P.some(c=>/taskfence/i.test(c))?(0,t.ok)("A workflow names Taskfence."):(0,t.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function q(e,s){const O=(0,W.existsSync)(s.root)?(0,C.t1)(s.root):(0,C.U8)(s.root),P=F(O,e),c=P.every(({status:A})=>A!=="problem"),v=P.flatMap(({name:A,status:I,message:$,remedy:U})=>{const B=`${I.padEnd(9)}${A.padEnd(12)}`;return[B+$,...U===void 0?[]:[" ".repeat(B.length)+U]]});(0,S.ZF)(s,{ok:c,checks:P},v),c||(process.exitCode=S.dc.failedCheck)}})};
