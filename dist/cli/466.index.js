"use strict";exports.id=466,exports.ids=[466],exports.modules={5347:(function(I,M,n){n.d(M,{Br:function(){return o},Kx:function(){return E},be:function(){return f},dS:function(){return v},zQ:function(){return c}});var a=n(5156),i=n(4223),t=n(6584),g=`name: Taskfence accept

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
`,E="OWNER/taskfence@v0",v=`${a.XC} names the placeholder ${E}, and cannot run until it is replaced.`,f="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",u=h=>`name: Taskfence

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
`;function o(h,r){if(r!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(r))throw new t.z7("usage",`"${r}" does not name an Action.`,"Give it as owner/repo@ref.");const D=(0,i.g7)(h,a.XC),l=(0,i.yR)(D),d=(l??u(E)).replaceAll(E,r??E);if(r!==void 0&&!d.includes(r))return{...i.OH,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{steps:y}=(0,i.dV)(D,d,l===void 0?"audit each pull request":`use ${r}`);return{steps:y,warnings:d.includes(E)?[`${v} ${f}`]:[]}}function c(h){const r=(0,i.g7)(h,a.sg);return(0,i.dV)(r,(0,i.yR)(r)??g,"re-run the check when someone accepts its findings")}}),5156:(function(I,M,n){n.d(M,{VE:function(){return t},XC:function(){return g},Y$:function(){return u},_Q:function(){return f},sg:function(){return E}});var a=n(3911),i=n(6351),t=o=>o===i.g2||o===i.V7,g=".github/workflows/taskfence.yml",E=".github/workflows/taskfence-accept.yml",v=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],f=(0,a.pu)([i.g2,i.V7,...v,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function u(o){return t(o)||[...v,g,E].includes(o)}}),7211:(function(I,M,n){n.d(M,{Z:function(){return f},h:function(){return E}});var a=n(8554),i=n(6584),t=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,g=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function E(u,o){return(0,i.g7)(u,o).split(`
`).flatMap((c,h)=>{const r=c.trim();if(r===""||r.startsWith("#"))return[];const D=O=>(0,i.Xu)("invalid-signers",{file:o,line:h+1},O,"Replace the line with what `taskfence key` prints."),l=r.match(/(?:"[^"]*"|[^ \t"])+/g)??[],d=l.findIndex((O,j)=>t.test(O)&&l[j+1]?.startsWith("AAAA"));if(d===0)throw D("the line starts with the key, but needs a name or email before it.");if(d===-1||d>2)throw D("the line is not a name, options, key type and key, between spaces.");const y=l[d+1]??"";if(!v(y))throw D("the key is damaged or cut short.");const U=d===2?l[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],p=U.find(O=>!g.test(O));if(p!==void 0)throw D(`OpenSSH has no option ${p}.`);return[{line:r,key:y,isAuthority:U.some(O=>O.toLowerCase()==="cert-authority")}]})}function v(u){const o=Buffer.from(u,"base64");let c=0;for(;c+4<=o.length;)c+=4+o.readUInt32BE(c);return c===o.length&&o.toString("base64")===u}function f(u){const o=new Map,c=({key:h,message:r,signature:D})=>{for(const l of u){const d=l.isAuthority||l.key===h?(0,a.i8)(l.line,r,D):void 0;if(d!==void 0)return d}};return h=>(o.has(h.key)||o.set(h.key,c(h)),o.get(h.key))}}),2002:(function(I,M,n){n.d(M,{L:function(){return E},y:function(){return v}});var a=n(1002),i=n(6351),t=n(8161),g=n.n(t);function E(f){const u=(0,a.kc)((0,a.Xh)(f)),c=((0,i.gG)(f?.root??".",["config","user.email"])||(0,t.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${c} namespaces="${i.CU}" ${u}`,principal:c,publicKey:u}}function v({publicKey:f},u){return u.some(({key:o})=>f.endsWith(` ${o}`))}}),5466:(function(I,M,n){n.r(M),n.d(M,{doctorCommand:function(){return q}});var a=n(5347),i=n(2002),t=n(6121),g=n(2463),E=n(4156),v=n(8533),f=n(5333),u=n(8332),o=n(7302),c=n(9592),h=n(852),r=n(5156),D=n(5257),l=n(7211),d=n(6231),y=n(1017),U=n(9459),p=n(9159),O=n(6703),j=n(7330),nn=n(3911),w=n(1002),N=n(8554),tn=n(167),en=n(6648),sn=n(4223),on=n(6021),rn=n(2806),C=n(7219),R=n(6351),S=n(2844),un=n(6584),W=n(3024),cn=n.n(W),T=n(6760),_n=n.n(T);function F(e,s){const P=(0,t.$E)(s);return[...(0,t.z6)("system",x),...(0,t.z6)("git",V),...(0,t.z6)("ssh-keygen",z),...(0,t.z6)("state",()=>Z(e)),...e?G(e):[],...H(e,P,s.length>0)]}function H(e,s,P){const m=s.map(k=>({installer:k,checks:(0,t.z6)(k.host,()=>k.check(e))})),_=!P&&m.some(({checks:k})=>k.length>0);return m.flatMap(({installer:k,checks:K})=>{const{host:A,title:L}=k,B=e&&A!=="claude"?(0,t.z6)(A,()=>(0,t.zH)(e,A,L)):[];if(K.length>0)return[...K,...B];if(_&&!(0,t.Wo)(k))return[];const $=`Run \`taskfence install ${A}\`${A==="claude"?", or install the plugin":""}.`;return(0,t.z6)(A,()=>(_?t.$e:t.CC)(`${L} has no Taskfence hooks.`,$))})}function G(e){if(!(0,C.AN)(e)){const s="This project has no .taskfence folder, so its commits carry no evidence.";return(0,t.z6)("project",()=>(0,t.$e)(s,"Run `taskfence init`."))}return[...(0,t.z6)("config",()=>Y(e)),...(0,t.z6)("signers",()=>X(e)),...(0,t.z6)("evidence",()=>b(e)),...(0,t.z6)("git hook",()=>Q(e)),...(0,t.z6)("workflow",()=>J(e))]}function x(){return process.platform==="win32"?(0,t.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,t.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function V(){const[e="",s,P]=/(\d+)\.(\d+)\S*/.exec((0,R.$Y)(".",["version"]).toString())??[];return Number(s)>2||Number(s)===2&&Number(P)>=38?(0,t.ok)(`Version ${e}.`):(0,t.CC)(`Version ${e} is too old.`,"Install git 2.38 or newer.")}function z(){return(0,N.jC)("",""),(0,t.ok)("It is installed, and knows signatures.")}function Z(e){if(!(0,W.existsSync)((0,C.yp)()))return(0,t.ok)(`${(0,C.yp)()} will be made at the first approval.`);(0,C.We)();const s=e&&(0,O.$4)(e);return!e||!s?(0,t.ok)(`${(0,C.yp)()} is private.`):((0,O.xy)(e,s,(0,w.o_)(e,s)),(0,t.ok)(`${(0,C.yp)()} is private, and the chain of task ${s.id} is whole.`))}function Y(e){return(0,O.Z9)(e),(0,t.ok)((0,W.existsSync)((0,T.join)(e.root,R.g2))?`${R.g2} is valid.`:"The defaults apply.")}function X(e){const s=(0,T.join)(e.root,R.V7);if(!(0,W.existsSync)(s))return[];const P=(0,l.h)((0,W.readFileSync)(s),R.V7);return(0,i.y)((0,i.L)(e),P)?[(0,t.ok)(`${R.V7} lists your key.`)]:[(0,t.$e)(`${R.V7} does not list your key, so CI may not trust your approvals.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function b({root:e}){return(0,O.rO)(e,[`${R.uf}/`]).size===0?[]:[(0,t.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${R.uf}/\` shows.`)]}function Q(e){const s=(0,c._c)(e);if(s===void 0)return(0,t.ok)("Commits pick up the evidence.");const[P]=(0,c.TW)(e,{mayEditCommitted:!0}).warnings;return(0,t.CC)(s,P??"Run `taskfence install git`.")}function J({root:e}){const s=(0,T.join)(e,(0,T.dirname)(r.XC)),m=[...((0,W.existsSync)(s)?(0,W.readdirSync)(s):[]).map(_=>(0,T.join)(s,_)),(0,T.join)(e,".gitlab-ci.yml")].filter(_=>_!==(0,T.join)(e,r.sg)&&(0,C._N)(_)?.isFile()).map(_=>(0,W.readFileSync)(_,"utf8"));return m.some(_=>_.includes(a.Kx))?(0,t.$e)(a.dS,a.be):m.some(_=>/taskfence/i.test(_))?(0,t.ok)("A workflow names Taskfence."):(0,t.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function q(e,s){const P=(0,W.existsSync)(s.root)?(0,C.t1)(s.root):(0,C.U8)(s.root),m=F(P,e),_=m.every(({status:K})=>K!=="problem"),k=m.flatMap(({name:K,status:A,message:L,remedy:B})=>{const $=`${A.padEnd(9)}${K.padEnd(12)}`;return[$+L,...B===void 0?[]:[" ".repeat($.length)+B]]});(0,S.ZF)(s,{ok:_,checks:m},k),_||(process.exitCode=S.dc.failedCheck)}})};
