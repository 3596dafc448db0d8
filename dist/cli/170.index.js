"use strict";exports.id=170,exports.ids=[170],exports.modules={36:(function(I,v,n){n.d(v,{DV:function(){return E},Kx:function(){return h},be:function(){return f},dS:function(){return k},xg:function(){return o}});var a=n(8105),i=n(8040),d=n(2668),t=`name: Taskfence accept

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
`,h="OWNER/taskfence@v0",k=`${a.XC} names the placeholder ${h}, and cannot run until it is replaced.`,f="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",c=_=>`name: Taskfence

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
      - uses: ${_}
`;function o(_,r){if(r!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(r))throw new d.z7("usage",`"${r}" does not name an Action.`,"Give it as owner/repo@ref.");const m=(0,i.g7)(_,a.XC),O=(0,i.yR)(m),l=(O??c(h)).replaceAll(h,r??h);if(r!==void 0&&!l.includes(r))return{...i.eo,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{changes:K}=(0,i.dV)(m,l,O===void 0?"audit each pull request":`use ${r}`);return{changes:K,warnings:l.includes(h)?[`${k} ${f}`]:[]}}function E(_){const r=(0,i.g7)(_,a.sg);return(0,i.dV)(r,(0,i.yR)(r)??t,"re-run the check when someone accepts its findings")}}),2526:(function(I,v,n){n.d(v,{Z:function(){return f},h:function(){return h}});var a=n(1656),i=n(2668),d=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,t=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function h(c,o){return(0,i.g7)(c,o).split(`
`).flatMap((E,_)=>{const r=E.trim();if(r===""||r.startsWith("#"))return[];const m=P=>(0,i.Xu)("invalid-signers",{file:o,line:_+1},P,"Replace the line with what `taskfence key` prints."),O=r.match(/(?:"[^"]*"|[^ \t"])+/g)??[],l=O.findIndex((P,j)=>d.test(P)&&O[j+1]?.startsWith("AAAA"));if(l===0)throw m("the line starts with the key, but needs a name or email before it.");if(l===-1||l>2)throw m("the line is not a name, options, key type and key, between spaces.");const K=O[l+1]??"";if(!k(K))throw m("the key is damaged or cut short.");const B=l===2?O[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],p=B.find(P=>!t.test(P));if(p!==void 0)throw m(`OpenSSH has no option ${p}.`);return[{line:r,key:K,isAuthority:B.some(P=>P.toLowerCase()==="cert-authority")}]})}function k(c){const o=Buffer.from(c,"base64");let E=0;for(;E+4<=o.length;)E+=4+o.readUInt32BE(E);return E===o.length&&o.toString("base64")===c}function f(c){const o=new Map,E=({key:_,message:r,signature:m})=>{for(const O of c){const l=O.isAuthority||O.key===_?(0,a.i8)(O.line,r,m):void 0;if(l!==void 0)return l}};return _=>(o.has(_.key)||o.set(_.key,E(_)),o.get(_.key))}}),8105:(function(I,v,n){n.d(v,{VE:function(){return d},XC:function(){return t},Y$:function(){return c},_Q:function(){return f},sg:function(){return h}});var a=n(3315),i=n(5072),d=o=>o===i.g2||o===i.V7,t=".github/workflows/taskfence.yml",h=".github/workflows/taskfence-accept.yml",k=[".claude/settings.json",".codex/config.toml",".codex/hooks.json",".opencode/plugins/taskfence.js",".omp/extensions/taskfence.js",".pi/extensions/taskfence.js"],f=(0,a.pu)([i.g2,i.V7,...k,".claude/settings.local.json",".github/workflows/**",".gitlab-ci.yml"]);function c(o){return d(o)||[...k,t,h].includes(o)}}),3392:(function(I,v,n){n.d(v,{L:function(){return h},y:function(){return k}});var a=n(4779),i=n(5072),d=n(8161),t=n.n(d);function h(f){const c=(0,a.kc)((0,a.Xh)(f)),E=((0,i.gG)(f?.root??".",["config","user.email"])||(0,d.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${E} namespaces="${i.CU}" ${c}`,principal:E,publicKey:c}}function k({publicKey:f},c){return c.some(({key:o})=>f.endsWith(` ${o}`))}}),5170:(function(I,v,n){n.r(v),n.d(v,{doctorCommand:function(){return b}});var a=n(36),i=n(3392),d=n(8105),t=n(7870),h=n(4171),k=n(1075),f=n(4902),c=n(5287),o=n(3011),E=n(4731),_=n(4701),r=n(9455),m=n(2526),O=n(3437),l=n(7655),K=n(9159),B=n(6240),p=n(6630),P=n(1719),j=n(4779),q=n(580),nn=n(3315),w=n(1656),tn=n(1121),en=n(6648),sn=n(8040),on=n(8252),C=n(9546),rn=n(804),W=n(5072),S=n(9575),cn=n(2668),g=n(3024),un=n.n(g),A=n(6760),an=n.n(A);function N(e,s){const D=(0,t.$E)(s);return[...(0,t.z6)("system",H),...(0,t.z6)("git",x),...(0,t.z6)("ssh-keygen",z),...(0,t.z6)("state",()=>V(e)),...e?Y(e):[],...F(e,D,s.length>0)]}function F(e,s,D){const M=s.map(R=>({installer:R,checks:(0,t.z6)(R.host,()=>R.check(e))})),u=!D&&M.some(({checks:R})=>R.length>0);return M.flatMap(({installer:R,checks:y})=>{const{host:T,title:L}=R,$=e&&T!=="claude"?(0,t.z6)(T,()=>(0,t.zH)(e,T,L)):[];if(y.length>0)return[...y,...$];if(u&&!(0,t.Wo)(R))return[];const U=`Run \`taskfence install ${T}\`${T==="claude"?", or install the plugin":""}.`;return(0,t.z6)(T,()=>(u?t.$e:t.CC)(`${L} has no Taskfence hooks.`,U))})}function Y(e){if(!(0,C.AN)(e)){const s="This project has no .taskfence folder, so its commits carry no evidence.";return(0,t.z6)("project",()=>(0,t.$e)(s,"Run `taskfence init`."))}return[...(0,t.z6)("config",()=>G(e)),...(0,t.z6)("signers",()=>Q(e)),...(0,t.z6)("evidence",()=>X(e)),...(0,t.z6)("git hook",()=>Z(e)),...(0,t.z6)("workflow",()=>J(e))]}function H(){return process.platform==="win32"?(0,t.CC)("On native Windows, nothing is fenced.","Work inside WSL."):(0,t.ok)(`Node ${process.versions.node} on ${process.platform}.`)}function x(){const[e="",s,D]=/(\d+)\.(\d+)\S*/.exec((0,W.$Y)(".",["version"]).toString())??[];return Number(s)>2||Number(s)===2&&Number(D)>=38?(0,t.ok)(`Version ${e}.`):(0,t.CC)(`Version ${e} is too old.`,"Install git 2.38 or newer.")}function z(){return(0,w.jC)("",""),(0,t.ok)("It is installed, and knows signatures.")}function V(e){if(!(0,g.existsSync)((0,C.yp)()))return(0,t.ok)(`${(0,C.yp)()} will be made at the first approval.`);(0,C.We)();const s=e&&(0,P.$4)(e);return!e||!s?(0,t.ok)(`${(0,C.yp)()} is private.`):((0,P.xy)(e,s,(0,j.o_)(e,s)),(0,t.ok)(`${(0,C.yp)()} is private, and the chain of task ${s.id} is whole.`))}function G(e){return(0,P.Z9)(e),(0,t.ok)((0,g.existsSync)((0,A.join)(e.root,W.g2))?`${W.g2} is valid.`:"The defaults apply.")}function Q(e){const s=(0,A.join)(e.root,W.V7);if(!(0,g.existsSync)(s))return[];const D=(0,m.h)((0,g.readFileSync)(s),W.V7);return(0,i.y)((0,i.L)(e),D)?[(0,t.ok)(`${W.V7} lists your key.`)]:[(0,t.$e)(`${W.V7} does not list your key, so CI may not trust your approvals.`,"Add the line that `taskfence key` prints, in a pull request of its own.")]}function X({root:e}){return(0,P.rO)(e,[`${W.uf}/`]).size===0?[]:[(0,t.CC)("Git ignores the evidence.",`Remove the rule that \`git check-ignore -v ${W.uf}/\` shows.`)]}function Z(e){const s=(0,r._c)(e);if(s===void 0)return(0,t.ok)("Commits pick up the evidence.");const[D]=(0,r.zz)(e,{mayEditCommitted:!0}).warnings;return(0,t.CC)(s,D??"Run `taskfence install git`.")}function J({root:e}){const s=(0,A.join)(e,(0,A.dirname)(d.XC)),M=[...((0,g.existsSync)(s)?(0,g.readdirSync)(s):[]).map(u=>(0,A.join)(s,u)),(0,A.join)(e,".gitlab-ci.yml")].filter(u=>u!==(0,A.join)(e,d.sg)&&(0,C._N)(u)?.isFile()).map(u=>(0,g.readFileSync)(u,"utf8"));return M.some(u=>u.includes(a.Kx))?(0,t.$e)(a.dS,a.be):M.some(u=>/taskfence/i.test(u))?(0,t.ok)("A workflow names Taskfence."):(0,t.$e)("No workflow audits pull requests.","Run `taskfence init`, or run `taskfence verify` in your CI.")}function b(e,s){const D=(0,g.existsSync)(s.root)?(0,C.t1)(s.root):(0,C.U8)(s.root),M=N(D,e),u=M.every(({status:y})=>y!=="problem"),R=M.flatMap(({name:y,status:T,message:L,remedy:$})=>{const U=`${T.padEnd(9)}${y.padEnd(12)}`;return[U+L,...$===void 0?[]:[" ".repeat(U.length)+$]]});(0,S.ZF)(s,{ok:u,checks:M},R),u||(process.exitCode=S.dc.failedCheck)}})};
