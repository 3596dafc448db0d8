"use strict";exports.id=428,exports.ids=[428],exports.modules={6712:(function(F,T,n){n.d(T,{$E:function(){return O},Wo:function(){return i},tj:function(){return t}});var r=n(237),l=n(8091),m=n(685),v=n(9261),P=n(3024),h=n.n(P),g=n(6760),E=n.n(g);function t(a){const _=[...m.Wq,"all"],s=a.find(c=>!_.includes(c));if(s!==void 0)throw new v.z7("unsupported-host",`The host "${s}" is not supported by this release.`,`Name one of: ${_.join(", ")}.`);return a.length===0?r.kZ.filter((c,A)=>A===0||i(c)):r.kZ.filter(({name:c})=>a.includes("all")||a.includes(c))}var O=a=>t(a).map(_=>_.installer(_)),i=({name:a,userFolder:_})=>d(_())||(0,l.jY)(a,void 0);function d(a){try{return(0,P.readdirSync)(a,{withFileTypes:!0}).some(_=>!_.isDirectory()||d((0,g.join)(a,_.name)))}catch{return!1}}}),8944:(function(F,T,n){n.d(T,{DV:function(){return O},Kx:function(){return P},be:function(){return g},dS:function(){return h},xg:function(){return t}});var r=n(1328),l=n(121),m=n(9261),v=`name: Taskfence accept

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
`,P="OWNER/taskfence@v0",h=`${r.XC} names the placeholder ${P}, and cannot run until it is replaced.`,g="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",E=i=>`name: Taskfence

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
      - uses: ${i}
`;function t(i,d){if(d!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(d))throw new m.z7("usage",`"${d}" does not name an Action.`,"Give it as owner/repo@ref.");const a=(0,l.g7)(i,r.XC),_=(0,l.yR)(a),s=(_??E(P)).replaceAll(P,d??P);if(d!==void 0&&!s.includes(d))return{...l.eo,warnings:[`${r.XC} names another Action, and was left as it is.`]};const{changes:c}=(0,l.dV)(a,s,_===void 0?"audit each pull request":`use ${d}`);return{changes:c,warnings:s.includes(P)?[`${h} ${g}`]:[]}}function O(i){const d=(0,l.g7)(i,r.sg);return(0,l.dV)(d,(0,l.yR)(d)??v,"re-run the check when someone accepts its findings")}}),6541:(function(F,T,n){n.d(T,{L:function(){return h}});var r=n(7731),l=n(8240),m=n(2539),v=n(8161),P=n.n(v);function h(g){const E=(0,l.kc)((0,r.Xh)(g)),O=((0,m.gGi)(g?.root??".",["config","user.email"])||(0,v.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${O} namespaces="${m.CU9}" ${E}`,principal:O,publicKey:E}}}),1328:(function(F,T,n){n.d(T,{VE:function(){return v},XC:function(){return P},Y$:function(){return E},_Q:function(){return g},sg:function(){return h}});var r=n(2106),l=n(2539),m=n(685),v=t=>t===l.g2v||t===l.V7T,P=".github/workflows/taskfence.yml",h=".github/workflows/taskfence-accept.yml",g=(0,r.pu)([l.g2v,l.V7T,...m.HX,...m.g3,".github/workflows/**",".gitlab-ci.yml"]);function E(t){return v(t)||[...m.HX,P,h].includes(t)}}),5591:(function(F,T,n){n.d(T,{Ow:function(){return g},fs:function(){return h},qc:function(){return v},u0:function(){return P}});var r=n(6712),l=n(8341),m=n(6445);function v(E){const t=E.filter(i=>i!=="git"),O=E.includes("git");return{installers:O&&t.length===0?[]:(0,r.$E)(t),git:O}}function P(E,{changes:t,warnings:O},i){for(const a of t)a.apply();const d=h(t,(0,l.t1)(E.root)?.root);(0,m.ZF)(E,{changes:d,warnings:O},t.length>0?["Done:",...g(d)]:[i]),E.json||(0,m.R8)(O)}function h(E,t){return E.map(({file:O,does:i})=>({file:t&&(0,l.nx)(t,O)||O,does:i}))}function g(E){const t=Math.max(...E.map(({file:O})=>O.length));return E.map(({file:O,does:i})=>`  ${O.padEnd(t)}  ${i}`)}}),2915:(function(F,T,n){n.d(T,{E5:function(){return i},EI:function(){return t},En:function(){return E},LU:function(){return h},Ui:function(){return m},VK:function(){return d},Vg:function(){return l},cj:function(){return _},lC:function(){return a},su:function(){return O}});var r=n(9261),l="taskfence/hook",m="hooks.before-taskfence",v=`#!/bin/sh
`,P=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function h(s){return`t="$(git rev-parse --git-common-dir)/${l}"; [ ! -f "$t" ] || sh "$t" ${s} || true`}function g(s){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${h(s)}
  exit 0
fi
# taskfence: end
`}var E=s=>s.includes(`/${l}"`);function t(s){return s.includes("\0")?!1:!s.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(s)}function O(s,c=v){const A=c.startsWith("#!")?c.indexOf(`
`)+1:0;return c.slice(0,A)+g(s)+c.slice(A)}function i(s){const c=s.replace(P,"");return c===v?void 0:c}function d(s){return`${v}kept="$(dirname "$0")/../${m}/${s}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function a(s,c){return`${v}# Written by Taskfence, and written again at each approval.
node=${(0,r.r7)(s)}
bundle=${(0,r.r7)(c)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function _(s){const c=/^bundle=(.+)$/m.exec(s)?.[1];return c?.startsWith("'")?c.slice(1,-1).replaceAll("'\\''","'"):c}}),3127:(function(F,T,n){n.d(T,{GW:function(){return i},Zg:function(){return g},be:function(){return O},hT:function(){return P}});var r=n(8240),l=n(9261),m=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,v=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function P(d,a){return(0,l.g7)(d,a).split(`
`).flatMap((_,s)=>{const c=_.trim();if(c===""||c.startsWith("#"))return[];const A=U=>(0,l.Xu)("invalid-signers",{file:a,line:s+1},U,"Replace the line with what `taskfence key` prints."),y=c.match(/(?:"[^"]*"|[^ \t"])+/g)??[],C=y.findIndex((U,H)=>m.test(U)&&y[H+1]?.startsWith("AAAA"));if(C===0)throw A("the line starts with the key, but needs a name or email before it.");if(C===-1||C>2)throw A("the line is not a name, options, key type and key, between spaces.");const p=y[C+1]??"";if(!h(p))throw A("the key is damaged or cut short.");const L=C===2?y[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],R=L.find(U=>!v.test(U));if(R!==void 0)throw A(`OpenSSH has no option ${R}.`);const G=L.some(U=>U.toLowerCase()==="cert-authority");return[{line:c,number:s+1,type:y[C]??"",key:p,isAuthority:G}]})}function h(d){const a=Buffer.from(d,"base64");let _=0;for(;_+4<=a.length;)_+=4+a.readUInt32BE(_);return _===a.length&&a.toString("base64")===d}function g(d){const a=new Map,_=({key:s,message:c,signature:A})=>{for(const y of d){const C=y.isAuthority||y.key===s?(0,r.i8)(y.line,c,A):void 0;if(C!==void 0)return C}};return s=>(a.has(s.key)||a.set(s.key,_(s)),a.get(s.key))}var E="Would CI trust this key?",t=5e3,O=(d,a)=>d.filter(({key:_})=>a.endsWith(` ${_}`));function i(d,a){const _=(0,r.kc)(a),s=(p,L)=>g(p)({message:E,signature:L,key:(0,r.i$)(L)??""})!==void 0;if(/^\S+-cert-/.test(_))return s(d,(0,r.Du)(a,E,t));const c=(0,r.Yy)(),[A="",y=""]=c.publicKey.split(" "),C=O(d,_).map(p=>{const L=p.line.lastIndexOf(p.type,p.line.indexOf(p.key));return{...p,type:A,key:y,line:p.line.slice(0,L)+c.publicKey}});return s(C,(0,r.KY)(c,E))}}),5692:(function(F,T,n){n.d(T,{Su:function(){return A},_c:function(){return y},y9:function(){return s},zz:function(){return c}});var r=n(2915),l=n(8091),m=n(857),v=n(121),P=n(8776),h=n(8341),g=n(2539),E=n(9261),t=n(3024),O=n.n(t),i=n(6760),d=n.n(i),a=["pre-commit","post-commit"],_="Commits will not pick up the evidence";function s(o){try{if(!(0,h.AN)(o))return;const{changes:f,warnings:e}=c(o,{mayEditCommitted:!1});for(const u of f)u.apply();return e[0]}catch(f){return`${_}: ${(0,E.WE)(f)}`}}function c(o,{mayEditCommitted:f}){const e=C(o);if(!e)return v.eo;const u=[],M=[],S=(0,r.lC)(process.execPath,(0,l.YM)());if(!(((0,g.OkP)()||o.isSandboxed)&&(0,t.existsSync)(e.launcher))&&B(e.launcher)!==Buffer.from(S).toString("latin1")){const I=()=>N(e.launcher,Buffer.from(S));u.push({file:e.launcher,does:"tell the git hooks where Taskfence is",apply:I})}e.missingIgnore&&u.push(...(0,v.dV)(e.missingIgnore,"*","ignore the folder, as husky does").changes);for(const I of e.hooks.filter(W=>!p(W))){const W=G(I,f);typeof W!="string"?u.push(W):I.event==="pre-commit"&&M.push(`${_}: ${W}`)}return{changes:u,warnings:M}}function A(o){const f=C(o);if(!f)return v.eo;const e=f.hooks.filter(({place:u})=>u!=="shared").flatMap(H);if((0,t.existsSync)(f.launcher)){const u=()=>(0,t.rmSync)(f.launcher);e.push({file:f.launcher,does:"remove it",apply:u})}return{changes:e,warnings:[]}}function y(o){const f=C(o),e=f?.hooks.find(({event:M})=>M==="pre-commit");if(!f||!e)return"This is not a git repository.";if(!p(e))return`${e.file} does not run Taskfence.`;const u=(0,r.cj)((0,t.existsSync)(f.launcher)?(0,t.readFileSync)(f.launcher,"utf8"):"");return u!==void 0&&(0,t.existsSync)(u)?void 0:"The git hook does not know where Taskfence is."}function C({root:o}){const f=(0,l.Wk)(o);if(!f)return;const e=(0,h.Ye)(f.hooks),u=(0,h.nx)((0,h.Ye)(f.common),e)!==void 0,M=(0,h.nx)(o,e)?.endsWith(".husky/_")===!0&&!(0,t.existsSync)(e),S=I=>{if(u)return"private";if(M)return"ignored";const W=(0,h.nx)(o,I);return W===void 0?"shared":(0,m.rO)(o,[W]).size>0?"ignored":"committed"},x=a.map(I=>({event:I,file:(0,i.join)(e,I),place:S((0,i.join)(e,I))}));return{launcher:(0,i.join)(f.common,r.Vg),hooks:x,missingIgnore:M?(0,i.join)(e,".gitignore"):void 0}}var p=({file:o})=>(0,r.En)(B(o)??"")&&L(o),L=o=>(((0,h._N)((0,h.Ye)(o))?.mode??0n)&0o100n)!==0n,R=({file:o,event:f})=>(0,i.join)((0,i.dirname)(o),"..",r.Ui,f);function G(o,f){const{event:e,file:u,place:M}=o,S=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,r.LU)(e)}`;if(M==="shared")return`${u} may serve other repositories, so Taskfence leaves it alone. ${S}`;if(M==="committed"&&!f)return`the repository's own ${e} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const x=D=>N(u,Buffer.from((0,r.su)(e,D),"latin1")),I=(0,h._N)(u);if(!I)return{file:u,does:"create the git hook",apply:()=>x()};const W=I.isFile()?B(u):void 0;if(W!==void 0&&(0,r.En)(W))return{file:u,does:"make the git hook executable",apply:()=>(0,t.chmodSync)(u,493)};if(W!==void 0&&L(u)&&(0,r.EI)(W))return{file:u,does:"run Taskfence after this git hook",apply:()=>x(W)};if(M!=="private")return`${u} is not an executable shell script that Taskfence can add to. ${S}`;const b=()=>{U(o),x((0,r.VK)(e))};return{file:u,does:`keep this git hook in ${r.Ui}, and run Taskfence after it`,apply:b}}function U(o){const[f,e]=[(0,i.dirname)(o.file),R(o)];(0,t.mkdirSync)((0,i.dirname)(e),{recursive:!0}),(0,h._N)(e)&&(0,t.renameSync)(e,`${e}.${Date.now()}`),(0,t.renameSync)(o.file,e);for(const u of(0,t.readdirSync)(f).filter(M=>!/\.sample$|^(pre|post)-commit$/.test(M))){const M=(0,i.join)((0,i.dirname)(e),u);(0,h._N)(M)||(0,t.symlinkSync)((0,i.join)("..",(0,i.basename)(f),u),M)}}function H(o){const{event:f,file:e}=o,u=(0,h._N)(e)?.isFile()?B(e):void 0;if(u===void 0)return[];const M=(0,r.E5)(u);return M===u?[]:M===void 0?[{file:e,does:"remove it",apply:()=>(0,t.rmSync)(e)}]:M===(0,r.VK)(f)&&(0,h._N)(R(o))?[{file:e,does:"put the earlier hook back",apply:()=>(0,t.renameSync)(R(o),e)}]:[{file:e,does:"take Taskfence out",apply:()=>(0,t.writeFileSync)(e,M,"latin1")}]}function B(o){return(0,h._N)((0,h.Ye)(o))?.isFile()?(0,t.readFileSync)(o,"latin1"):void 0}function N(o,f){(0,t.mkdirSync)((0,i.dirname)(o),{recursive:!0}),(0,P.f)(o,f,(0,i.dirname)(o)),(0,t.chmodSync)(o,493)}}),4428:(function(F,T,n){n.r(T),n.d(T,{initCommand:function(){return b}});var r=n(6541),l=n(5591),m=n(8944),v=n(1328),P=n(6712),h=n(237),g=n(4299),E=n(4680),t=n(3380),O=n(5692),i=n(3127),d=n(3818),a=n(2915),_=n(8091),s=n(857),c=n(7731),A=n(856),y=n(2106),C=n(8240),p=n(5678),L=n(6109),R=n(121),G=n(8776),U=n(8341),H=n(2713),B=n(2539),N=n(6445),o=n(9261),f={allowCommands:[...C.PV.allowCommands,"git push","gh pr create"]};function e(D,k,$){const{enforce:K=!1,action:j}=$,V=(0,P.$E)(k),w=(0,R.GV)([u(D,K),...[...B.zHA].map(([Y,Q])=>(0,R.dV)((0,R.g7)(D,Y),Q,"keep git's rules off the evidence")),(0,m.xg)(D,j),(0,m.DV)(D),...V.map(Y=>Y.install(D)),K?M(D):R.eo]),Z=[...S(D,w),...(0,_.n2)(D)];return(0,R.GV)([w,(0,O.zz)(D,{mayEditCommitted:!0}),{changes:[],warnings:Z}])}function u(D,k){const $=(0,R.g7)(D,B.g2v),K=(0,R.yR)($),j=K??`${JSON.stringify(f,null,2)}
`,{requireEvidence:V}=(0,y.o4)(Buffer.from(j));if(!k||V!=="never")return(0,R.dV)($,j,"create the config");const w=`${K===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,R.dV)($,(0,L.K)(j,["requireEvidence"],"agents"),w)}function M(D){const k=(0,R.g7)(D,B.V7T),$=(0,R.yR)(k)??"",K=(0,r.L)(D);if((0,i.GW)((0,i.hT)(Buffer.from($),B.V7T),(0,c.Xh)(D)))return R.eo;const j=$===""||$.endsWith(`
`)?"":`
`;return(0,R.dV)(k,`${$}${j}${K.line}
`,`trust the key of ${K.principal}`)}function S({root:D},{changes:k}){const $=[...k.flatMap(({file:j})=>(0,U.nx)(D,j)??[]),B.uf1],K=[...(0,s.rO)(D,$)];return K.length===0?[]:[`Git ignores ${(0,o.yU)(K)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var x=`Approved plans will be published: their text is committed in ${B.uf1} and shown on the pull request.`,I="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",W=[`Teammates join by adding the line that \`taskfence key\` prints to ${B.V7T}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function b(D,k){const $=(0,U.h_)(k.root),{changes:K,warnings:j}=e($,D,k),V=(0,l.fs)(K,$.root),w=K.length===0,Z=[w?"This repository is already set up.":"Setting up:",...(0,l.Ow)(V),x];k.enforce&&!w?await(0,N.lJ)(k,Z,"Require signed evidence from agents?"):k.json||(0,N.yy)(Z);for(const Q of K)Q.apply();const Y=[...w?[]:[I],...k.enforce?W:[]];(0,N.ZF)(k,{changes:V,warnings:j,notes:[x,...Y]},Y),k.json||(0,N.R8)(j)}})};
