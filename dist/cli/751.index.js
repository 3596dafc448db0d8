"use strict";exports.id=751,exports.ids=[751],exports.modules={1610:(function(N,T,n){n.d(T,{Ow:function(){return O},fs:function(){return d},qc:function(){return P},u0:function(){return M}});var i=n(7614),f=n(7065),v=n(2684);function P(l){const t=l.filter(a=>a!=="git"),E=l.includes("git");return{installers:E&&t.length===0?[]:(0,i.$E)(t),git:E}}function M(l,{changes:t,warnings:E},a){for(const c of t)c.apply();const r=d(t,(0,f.t1)(l.root)?.root);(0,v.ZF)(l,{changes:r,warnings:E},t.length>0?["Done:",...O(r)]:[a]),l.json||(0,v.R8)(E)}function d(l,t){return l.map(({file:E,does:a})=>({file:t&&(0,f.nx)(t,E)||E,does:a}))}function O(l){const t=Math.max(...l.map(({file:E})=>E.length));return l.map(({file:E,does:a})=>`  ${E.padEnd(t)}  ${a}`)}}),2384:(function(N,T,n){n.d(T,{Su:function(){return A},_c:function(){return K},y9:function(){return s},zz:function(){return h}});var i=n(2915),f=n(7567),v=n(2187),P=n(651),M=n(9050),d=n(7065),O=n(4307),l=n(9261),t=n(3024),E=n.n(t),a=n(6760),r=n.n(a),c=["pre-commit","post-commit"],m="Commits will not pick up the evidence";function s(o){try{if(!(0,d.AN)(o))return;const{changes:_,warnings:e}=h(o,{mayEditCommitted:!1});for(const u of _)u.apply();return e[0]}catch(_){return`${m}: ${(0,l.WE)(_)}`}}function h(o,{mayEditCommitted:_}){const e=R(o);if(!e)return P.eo;const u=[],D=[],S=(0,i.lC)(process.execPath,(0,f.YM)());if(!(((0,O.OkP)()||o.isSandboxed)&&(0,t.existsSync)(e.launcher))&&Y(e.launcher)!==Buffer.from(S).toString("latin1")){const p=()=>j(e.launcher,Buffer.from(S));u.push({file:e.launcher,does:"tell the git hooks where Taskfence is",apply:p})}e.missingIgnore&&u.push(...(0,P.dV)(e.missingIgnore,"*","ignore the folder, as husky does").changes);for(const p of e.hooks.filter(y=>!W(y))){const y=k(p,_);typeof y!="string"?u.push(y):p.event==="pre-commit"&&D.push(`${m}: ${y}`)}return{changes:u,warnings:D}}function A(o){const _=R(o);if(!_)return P.eo;const e=_.hooks.filter(({place:u})=>u!=="shared").flatMap(H);if((0,t.existsSync)(_.launcher)){const u=()=>(0,t.rmSync)(_.launcher);e.push({file:_.launcher,does:"remove it",apply:u})}return{changes:e,warnings:[]}}function K(o){const _=R(o),e=_?.hooks.find(({event:D})=>D==="pre-commit");if(!_||!e)return"This is not a git repository.";if(!W(e))return`${e.file} does not run Taskfence.`;const u=(0,i.cj)((0,t.existsSync)(_.launcher)?(0,t.readFileSync)(_.launcher,"utf8"):"");return u!==void 0&&(0,t.existsSync)(u)?void 0:"The git hook does not know where Taskfence is."}function R({root:o}){const _=(0,f.Wk)(o);if(!_)return;const e=(0,d.Ye)(_.hooks),u=(0,d.nx)((0,d.Ye)(_.common),e)!==void 0,D=(0,d.nx)(o,e)?.endsWith(".husky/_")===!0&&!(0,t.existsSync)(e),S=p=>{if(u)return"private";if(D)return"ignored";const y=(0,d.nx)(o,p);return y===void 0?"shared":(0,v.rO)(o,[y]).size>0?"ignored":"committed"},w=c.map(p=>({event:p,file:(0,a.join)(e,p),place:S((0,a.join)(e,p))}));return{launcher:(0,a.join)(_.common,i.Vg),hooks:w,missingIgnore:D?(0,a.join)(e,".gitignore"):void 0}}var W=({file:o})=>(0,i.En)(Y(o)??"")&&B(o),B=o=>(((0,O._Nz)((0,d.Ye)(o))?.mode??0n)&0o100n)!==0n,x=({file:o,event:_})=>(0,a.join)((0,a.dirname)(o),"..",i.Ui,_);function k(o,_){const{event:e,file:u,place:D}=o,S=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,i.LU)(e)}`;if(D==="shared")return`${u} may serve other repositories, so Taskfence leaves it alone. ${S}`;if(D==="committed"&&!_)return`the repository's own ${e} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const w=b=>j(u,Buffer.from((0,i.su)(e,b),"latin1")),p=(0,O._Nz)(u);if(!p)return{file:u,does:"create the git hook",apply:()=>w()};const y=p.isFile()?Y(u):void 0;if(y!==void 0&&(0,i.En)(y))return{file:u,does:"make the git hook executable",apply:()=>(0,t.chmodSync)(u,493)};if(y!==void 0&&B(u)&&(0,i.EI)(y))return{file:u,does:"run Taskfence after this git hook",apply:()=>w(y)};if(D!=="private")return`${u} is not an executable shell script that Taskfence can add to. ${S}`;const X=()=>{U(o),w((0,i.VK)(e))};return{file:u,does:`keep this git hook in ${i.Ui}, and run Taskfence after it`,apply:X}}function U(o){const[_,e]=[(0,a.dirname)(o.file),x(o)];(0,t.mkdirSync)((0,a.dirname)(e),{recursive:!0}),(0,O._Nz)(e)&&(0,t.renameSync)(e,`${e}.${Date.now()}`),(0,t.renameSync)(o.file,e);for(const u of(0,t.readdirSync)(_).filter(D=>!/\.sample$|^(pre|post)-commit$/.test(D))){const D=(0,a.join)((0,a.dirname)(e),u);(0,O._Nz)(D)||(0,t.symlinkSync)((0,a.join)("..",(0,a.basename)(_),u),D)}}function H(o){const{event:_,file:e}=o,u=(0,O._Nz)(e)?.isFile()?Y(e):void 0;if(u===void 0)return[];const D=(0,i.E5)(u);return D===u?[]:D===void 0?[{file:e,does:"remove it",apply:()=>(0,t.rmSync)(e)}]:D===(0,i.VK)(_)&&(0,O._Nz)(x(o))?[{file:e,does:"put the earlier hook back",apply:()=>(0,t.renameSync)(x(o),e)}]:[{file:e,does:"take Taskfence out",apply:()=>(0,t.writeFileSync)(e,D,"latin1")}]}function Y(o){return(0,O._Nz)((0,d.Ye)(o))?.isFile()?(0,t.readFileSync)(o,"latin1"):void 0}function j(o,_){(0,t.mkdirSync)((0,a.dirname)(o),{recursive:!0}),(0,M.fR)(o,_,(0,a.dirname)(o)),(0,t.chmodSync)(o,493)}}),8077:(function(N,T,n){n.d(T,{L:function(){return d}});var i=n(7832),f=n(1188),v=n(4307),P=n(8161),M=n.n(P);function d(O){const l=(0,f.kc)((0,i.Xh)(O)),E=((0,v.gGi)(O?.root??".",["config","user.email"])||(0,P.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${E} namespaces="${v.CU9}" ${l}`,principal:E,publicKey:l}}}),7614:(function(N,T,n){n.d(T,{$E:function(){return t},Wo:function(){return E},tj:function(){return l}});var i=n(5012),f=n(7567),v=n(2187),P=n(685),M=n(9261),d=n(6760),O=n.n(d);function l(r){const c=[...P.Wq,"all"],m=r.find(s=>!c.includes(s));if(m!==void 0)throw new M.z7("unsupported-host",`The host "${m}" is not supported by this release.`,`Name one of: ${c.join(", ")}.`);return r.length===0?i.kZ.filter((s,h)=>h===0||E(s)):i.kZ.filter(({name:s})=>r.includes("all")||r.includes(s))}var t=r=>l(r).map(c=>c.installer(c)),E=({name:r,userFolder:c})=>a(c())||(0,f.jY)(r,void 0);function a(r){return(0,v.s9)(r).some(c=>!c.isDirectory()||a((0,d.join)(r,c.name)))}}),2915:(function(N,T,n){n.d(T,{E5:function(){return a},EI:function(){return t},En:function(){return l},LU:function(){return d},Ui:function(){return v},VK:function(){return r},Vg:function(){return f},cj:function(){return m},lC:function(){return c},su:function(){return E}});var i=n(9261),f="taskfence/hook",v="hooks.before-taskfence",P=`#!/bin/sh
`,M=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function d(s){return`t="$(git rev-parse --git-common-dir)/${f}"; [ ! -f "$t" ] || sh "$t" ${s} || true`}function O(s){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${d(s)}
  exit 0
fi
# taskfence: end
`}var l=s=>s.includes(`/${f}"`);function t(s){return s.includes("\0")?!1:!s.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(s)}function E(s,h=P){const A=h.startsWith("#!")?h.indexOf(`
`)+1:0;return h.slice(0,A)+O(s)+h.slice(A)}function a(s){const h=s.replace(M,"");return h===P?void 0:h}function r(s){return`${P}kept="$(dirname "$0")/../${v}/${s}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function c(s,h){return`${P}# Written by Taskfence, and written again at each approval.
node=${(0,i.r7)(s)}
bundle=${(0,i.r7)(h)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function m(s){const h=/^bundle=(.+)$/m.exec(s)?.[1];return h?.startsWith("'")?h.slice(1,-1).replaceAll("'\\''","'"):h}}),8123:(function(N,T,n){n.d(T,{DV:function(){return E},Kx:function(){return M},be:function(){return O},dS:function(){return d},xg:function(){return t}});var i=n(4623),f=n(651),v=n(9261),P=`name: Taskfence accept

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
`,M="OWNER/taskfence@v0",d=`${i.XC} names the placeholder ${M}, and cannot run until it is replaced.`,O="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",l=a=>`name: Taskfence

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
      - uses: ${a}
`;function t(a,r){if(r!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(r))throw new v.z7("usage",`"${r}" does not name an Action.`,"Give it as owner/repo@ref.");const c=(0,f.g7)(a,i.XC),m=(0,f.yR)(c),s=(m??l(M)).replaceAll(M,r??M);if(r!==void 0&&!s.includes(r))return{...f.eo,warnings:[`${i.XC} names another Action, and was left as it is.`]};const{changes:h}=(0,f.dV)(c,s,m===void 0?"audit each pull request":`use ${r}`);return{changes:h,warnings:s.includes(M)?[`${d} ${O}`]:[]}}function E(a){const r=(0,f.g7)(a,i.sg);return(0,f.dV)(r,(0,f.yR)(r)??P,"re-run the check when someone accepts its findings")}}),4623:(function(N,T,n){n.d(T,{VE:function(){return P},XC:function(){return M},Y$:function(){return l},_Q:function(){return O},sg:function(){return d}});var i=n(2315),f=n(4307),v=n(685),P=t=>t===f.g2v||t===f.V7T,M=".github/workflows/taskfence.yml",d=".github/workflows/taskfence-accept.yml",O=(0,i.pu)([f.g2v,f.V7T,...v.HX,...v.g3,".github/workflows/**",".gitlab-ci.yml"]);function l(t){return P(t)||[...v.HX,M,d].includes(t)}}),2538:(function(N,T,n){n.d(T,{GW:function(){return a},Zg:function(){return O},be:function(){return E},hT:function(){return M}});var i=n(1188),f=n(9261),v=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,P=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function M(r,c){return(0,f.g7)(r,c).split(`
`).flatMap((m,s)=>{const h=m.trim();if(h===""||h.startsWith("#"))return[];const A=U=>(0,f.Xu)("invalid-signers",{file:c,line:s+1},U,"Replace the line with what `taskfence key` prints."),K=h.match(/(?:"[^"]*"|[^ \t"])+/g)??[],R=K.findIndex((U,H)=>v.test(U)&&K[H+1]?.startsWith("AAAA"));if(R===0)throw A("the line starts with the key, but needs a name or email before it.");if(R===-1||R>2)throw A("the line is not a name, options, key type and key, between spaces.");const W=K[R+1]??"";if(!d(W))throw A("the key is damaged or cut short.");const B=R===2?K[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],x=B.find(U=>!P.test(U));if(x!==void 0)throw A(`OpenSSH has no option ${x}.`);const k=B.some(U=>U.toLowerCase()==="cert-authority");return[{line:h,number:s+1,type:K[R]??"",key:W,isAuthority:k}]})}function d(r){const c=Buffer.from(r,"base64");let m=0;for(;m+4<=c.length;)m+=4+c.readUInt32BE(m);return m===c.length&&c.toString("base64")===r}function O(r){const c=new Map,m=({key:s,message:h,signature:A})=>{for(const K of r){const R=K.isAuthority||K.key===s?(0,i.i8)(K.line,h,A):void 0;if(R!==void 0)return R}};return s=>(c.has(s.key)||c.set(s.key,m(s)),c.get(s.key))}var l="Would CI trust this key?",t=5e3,E=(r,c)=>r.filter(({key:m})=>c.endsWith(` ${m}`));function a(r,c){const m=(0,i.kc)(c),s=(W,B)=>O(W)({message:l,signature:B,key:(0,i.i$)(B)??""})!==void 0;if(/^\S+-cert-/.test(m))return s(r,(0,i.Du)(c,l,t));const h=(0,i.Yy)(),[A="",K=""]=h.publicKey.split(" "),R=E(r,m).map(W=>{const B=W.line.lastIndexOf(W.type,W.line.indexOf(W.key));return{...W,type:A,key:K,line:W.line.slice(0,B)+h.publicKey}});return s(R,(0,i.KY)(h,l))}}),9751:(function(N,T,n){n.r(T),n.d(T,{initCommand:function(){return b}});var i=n(8077),f=n(1610),v=n(8123),P=n(4623),M=n(7614),d=n(5012),O=n(7715),l=n(5433),t=n(237),E=n(2384),a=n(2538),r=n(4115),c=n(2915),m=n(7567),s=n(5690),h=n(2187),A=n(7832),K=n(9986),R=n(2315),W=n(1188),B=n(5678),x=n(6109),k=n(651),U=n(9050),H=n(7065),Y=n(7304),j=n(4307),o=n(2684),_=n(9261),e={allowCommands:[...W.PV.allowCommands,"git push","gh pr create"]};function u(g,C,$){const{enforce:I=!1,action:L}=$,V=(0,M.$E)(C),F=(0,k.GV)([D(g,I),...[...j.zHA].map(([Z,z])=>(0,k.dV)((0,k.g7)(g,Z),z,"keep git's rules off the evidence")),(0,v.xg)(g,L),(0,v.DV)(g),...V.map(Z=>Z.install(g)),I?S(g):k.eo]),G=[...w(g,F),...(0,m.n2)(g)];return(0,k.GV)([F,(0,E.zz)(g,{mayEditCommitted:!0}),{changes:[],warnings:G}])}function D(g,C){const $=(0,k.g7)(g,j.g2v),I=(0,k.yR)($),L=I??`${JSON.stringify(e,null,2)}
`,{requireEvidence:V}=(0,R.o4)(Buffer.from(L));if(!C||V!=="never")return(0,k.dV)($,L,"create the config");const F=`${I===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,k.dV)($,(0,x.K)(L,["requireEvidence"],"agents"),F)}function S(g){const C=(0,k.g7)(g,j.V7T),$=(0,k.yR)(C)??"",I=(0,i.L)(g);if((0,a.GW)((0,a.hT)(Buffer.from($),j.V7T),(0,A.Xh)(g)))return k.eo;const L=$===""||$.endsWith(`
`)?"":`
`;return(0,k.dV)(C,`${$}${L}${I.line}
`,`trust the key of ${I.principal}`)}function w({root:g},{changes:C}){const $=[...C.flatMap(({file:L})=>(0,H.nx)(g,L)??[]),j.uf1],I=[...(0,h.rO)(g,$)];return I.length===0?[]:[`Git ignores ${(0,_.yU)(I)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var p=`Approved plans will be published: their text is committed in ${j.uf1} and shown on the pull request.`,y="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",X=[`Teammates join by adding the line that \`taskfence key\` prints to ${j.V7T}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function b(g,C){const $=(0,H.h_)(C.root),{changes:I,warnings:L}=u($,g,C),V=(0,f.fs)(I,$.root),F=I.length===0,G=[F?"This repository is already set up.":"Setting up:",...(0,f.Ow)(V),p];C.enforce&&!F?await(0,o.lJ)(C,G,"Require signed evidence from agents?"):C.json||(0,o.yy)(G);for(const z of I)z.apply();const Z=[...F?[]:[y],...C.enforce?X:[]];(0,o.ZF)(C,{changes:V,warnings:L,notes:[p,...Z]},Z),C.json||(0,o.R8)(L)}})};
