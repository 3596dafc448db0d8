"use strict";exports.id=928,exports.ids=[928],exports.modules={8223:(function(B,C,n){n.d(C,{$E:function(){return f},Wo:function(){return s},tj:function(){return t}});var i=n(5935),h=n(2551),m=n(685),D=n(9261),v=n(3024),u=n.n(v),g=n(6760),_=n.n(g);function t(l){const d=[...m.Wq,"all"],r=l.find(E=>!d.includes(E));if(r!==void 0)throw new D.z7("unsupported-host",`The host "${r}" is not supported by this release.`,`Name one of: ${d.join(", ")}.`);return l.length===0?i.kZ.filter((E,p)=>p===0||s(E)):i.kZ.filter(({name:E})=>l.includes("all")||l.includes(E))}var f=l=>t(l).map(d=>d.installer(d)),s=({name:l,userFolder:d})=>O(d())||(0,h.jY)(l,void 0);function O(l){try{return(0,v.readdirSync)(l,{withFileTypes:!0}).some(d=>!d.isDirectory()||O((0,g.join)(l,d.name)))}catch{return!1}}}),1576:(function(B,C,n){n.d(C,{VE:function(){return D},XC:function(){return v},Y$:function(){return _},_Q:function(){return g},sg:function(){return u}});var i=n(4823),h=n(3700),m=n(685),D=t=>t===h.g2||t===h.V7,v=".github/workflows/taskfence.yml",u=".github/workflows/taskfence-accept.yml",g=(0,i.pu)([h.g2,h.V7,...m.HX,...m.g3,".github/workflows/**",".gitlab-ci.yml"]);function _(t){return D(t)||[...m.HX,v,u].includes(t)}}),9898:(function(B,C,n){n.d(C,{L:function(){return v},y:function(){return u}});var i=n(8710),h=n(3700),m=n(8161),D=n.n(m);function v(g){const _=(0,i.kc)((0,i.Xh)(g)),f=((0,h.gG)(g?.root??".",["config","user.email"])||(0,m.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${f} namespaces="${h.CU}" ${_}`,principal:f,publicKey:_}}function u({publicKey:g},_){return _.some(({key:t})=>g.endsWith(` ${t}`))}}),2915:(function(B,C,n){n.d(C,{E5:function(){return s},EI:function(){return t},En:function(){return _},LU:function(){return u},Ui:function(){return m},VK:function(){return O},Vg:function(){return h},cj:function(){return d},lC:function(){return l},su:function(){return f}});var i=n(9261),h="taskfence/hook",m="hooks.before-taskfence",D=`#!/bin/sh
`,v=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function u(r){return`t="$(git rev-parse --git-common-dir)/${h}"; [ ! -f "$t" ] || sh "$t" ${r} || true`}function g(r){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${u(r)}
  exit 0
fi
# taskfence: end
`}var _=r=>r.includes(`/${h}"`);function t(r){return r.includes("\0")?!1:!r.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(r)}function f(r,E=D){const p=E.startsWith("#!")?E.indexOf(`
`)+1:0;return E.slice(0,p)+g(r)+E.slice(p)}function s(r){const E=r.replace(v,"");return E===D?void 0:E}function O(r){return`${D}kept="$(dirname "$0")/../${m}/${r}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function l(r,E){return`${D}# Written by Taskfence, and written again at each approval.
node=${(0,i.r7)(r)}
bundle=${(0,i.r7)(E)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function d(r){const E=/^bundle=(.+)$/m.exec(r)?.[1];return E?.startsWith("'")?E.slice(1,-1).replaceAll("'\\''","'"):E}}),5546:(function(B,C,n){n.d(C,{Z:function(){return g},h:function(){return v}});var i=n(5675),h=n(9261),m=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,D=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function v(_,t){return(0,h.g7)(_,t).split(`
`).flatMap((f,s)=>{const O=f.trim();if(O===""||O.startsWith("#"))return[];const l=L=>(0,h.Xu)("invalid-signers",{file:t,line:s+1},L,"Replace the line with what `taskfence key` prints."),d=O.match(/(?:"[^"]*"|[^ \t"])+/g)??[],r=d.findIndex((L,N)=>m.test(L)&&d[N+1]?.startsWith("AAAA"));if(r===0)throw l("the line starts with the key, but needs a name or email before it.");if(r===-1||r>2)throw l("the line is not a name, options, key type and key, between spaces.");const E=d[r+1]??"";if(!u(E))throw l("the key is damaged or cut short.");const p=r===2?d[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],F=p.find(L=>!D.test(L));if(F!==void 0)throw l(`OpenSSH has no option ${F}.`);return[{line:O,key:E,isAuthority:p.some(L=>L.toLowerCase()==="cert-authority")}]})}function u(_){const t=Buffer.from(_,"base64");let f=0;for(;f+4<=t.length;)f+=4+t.readUInt32BE(f);return f===t.length&&t.toString("base64")===_}function g(_){const t=new Map,f=({key:s,message:O,signature:l})=>{for(const d of _){const r=d.isAuthority||d.key===s?(0,i.i8)(d.line,O,l):void 0;if(r!==void 0)return r}};return s=>(t.has(s.key)||t.set(s.key,f(s)),t.get(s.key))}}),9784:(function(B,C,n){n.d(C,{DV:function(){return f},Kx:function(){return v},be:function(){return g},dS:function(){return u},xg:function(){return t}});var i=n(1576),h=n(8074),m=n(9261),D=`name: Taskfence accept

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
`,v="OWNER/taskfence@v0",u=`${i.XC} names the placeholder ${v}, and cannot run until it is replaced.`,g="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",_=s=>`name: Taskfence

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
      - uses: ${s}
`;function t(s,O){if(O!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(O))throw new m.z7("usage",`"${O}" does not name an Action.`,"Give it as owner/repo@ref.");const l=(0,h.g7)(s,i.XC),d=(0,h.yR)(l),r=(d??_(v)).replaceAll(v,O??v);if(O!==void 0&&!r.includes(O))return{...h.eo,warnings:[`${i.XC} names another Action, and was left as it is.`]};const{changes:E}=(0,h.dV)(l,r,d===void 0?"audit each pull request":`use ${O}`);return{changes:E,warnings:r.includes(v)?[`${u} ${g}`]:[]}}function f(s){const O=(0,h.g7)(s,i.sg);return(0,h.dV)(O,(0,h.yR)(O)??D,"re-run the check when someone accepts its findings")}}),474:(function(B,C,n){n.d(C,{Su:function(){return p},_c:function(){return F},y9:function(){return r},zz:function(){return E}});var i=n(2915),h=n(2551),m=n(6599),D=n(8074),v=n(9808),u=n(7515),g=n(3700),_=n(9261),t=n(3024),f=n.n(t),s=n(6760),O=n.n(s),l=["pre-commit","post-commit"],d="Commits will not pick up the evidence";function r(o){try{if(!(0,u.AN)(o))return;const{changes:c,warnings:e}=E(o,{mayEditCommitted:!1});for(const a of c)a.apply();return e[0]}catch(c){return`${d}: ${(0,_.WE)(c)}`}}function E(o,{mayEditCommitted:c}){const e=L(o);if(!e)return D.eo;const a=[],P=[],I=(0,i.lC)(process.execPath,(0,h.YM)());if(!(((0,g.Ok)()||o.isSandboxed)&&(0,t.existsSync)(e.launcher))&&y(e.launcher)!==Buffer.from(I).toString("latin1")){const U=()=>S(e.launcher,Buffer.from(I));a.push({file:e.launcher,does:"tell the git hooks where Taskfence is",apply:U})}e.missingIgnore&&a.push(...(0,D.dV)(e.missingIgnore,"*","ignore the folder, as husky does").changes);for(const U of e.hooks.filter(A=>!N(A))){const A=X(U,c);typeof A!="string"?a.push(A):U.event==="pre-commit"&&P.push(`${d}: ${A}`)}return{changes:a,warnings:P}}function p(o){const c=L(o);if(!c)return D.eo;const e=c.hooks.filter(({place:a})=>a!=="shared").flatMap(Q);if((0,t.existsSync)(c.launcher)){const a=()=>(0,t.rmSync)(c.launcher);e.push({file:c.launcher,does:"remove it",apply:a})}return{changes:e,warnings:[]}}function F(o){const c=L(o),e=c?.hooks.find(({event:P})=>P==="pre-commit");if(!c||!e)return"This is not a git repository.";if(!N(e))return`${e.file} does not run Taskfence.`;const a=(0,i.cj)((0,t.existsSync)(c.launcher)?(0,t.readFileSync)(c.launcher,"utf8"):"");return a!==void 0&&(0,t.existsSync)(a)?void 0:"The git hook does not know where Taskfence is."}function L({root:o}){const c=(0,m.Wk)(o);if(!c)return;const e=(0,u.Ye)(c.hooks),a=(0,u.nx)((0,u.Ye)(c.common),e)!==void 0,P=(0,u.nx)(o,e)?.endsWith(".husky/_")===!0&&!(0,t.existsSync)(e),I=U=>{if(a)return"private";if(P)return"ignored";const A=(0,u.nx)(o,U);return A===void 0?"shared":(0,m.rO)(o,[A]).size>0?"ignored":"committed"},K=l.map(U=>({event:U,file:(0,s.join)(e,U),place:I((0,s.join)(e,U))}));return{launcher:(0,s.join)(c.common,i.Vg),hooks:K,missingIgnore:P?(0,s.join)(e,".gitignore"):void 0}}var N=({file:o})=>(0,i.En)(y(o)??"")&&V(o),V=o=>(((0,u._N)((0,u.Ye)(o))?.mode??0n)&0o100n)!==0n,R=({file:o,event:c})=>(0,s.join)((0,s.dirname)(o),"..",i.Ui,c);function X(o,c){const{event:e,file:a,place:P}=o,I=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,i.LU)(e)}`;if(P==="shared")return`${a} may serve other repositories, so Taskfence leaves it alone. ${I}`;if(P==="committed"&&!c)return`the repository's own ${e} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const K=M=>S(a,Buffer.from((0,i.su)(e,M),"latin1")),U=(0,u._N)(a);if(!U)return{file:a,does:"create the git hook",apply:()=>K()};const A=U.isFile()?y(a):void 0;if(A!==void 0&&(0,i.En)(A))return{file:a,does:"make the git hook executable",apply:()=>(0,t.chmodSync)(a,493)};if(A!==void 0&&V(a)&&(0,i.EI)(A))return{file:a,does:"run Taskfence after this git hook",apply:()=>K(A)};if(P!=="private")return`${a} is not an executable shell script that Taskfence can add to. ${I}`;const Z=()=>{G(o),K((0,i.VK)(e))};return{file:a,does:`keep this git hook in ${i.Ui}, and run Taskfence after it`,apply:Z}}function G(o){const[c,e]=[(0,s.dirname)(o.file),R(o)];(0,t.mkdirSync)((0,s.dirname)(e),{recursive:!0}),(0,u._N)(e)&&(0,t.renameSync)(e,`${e}.${Date.now()}`),(0,t.renameSync)(o.file,e);for(const a of(0,t.readdirSync)(c).filter(P=>!/\.sample$|^(pre|post)-commit$/.test(P))){const P=(0,s.join)((0,s.dirname)(e),a);(0,u._N)(P)||(0,t.symlinkSync)((0,s.join)("..",(0,s.basename)(c),a),P)}}function Q(o){const{event:c,file:e}=o,a=(0,u._N)(e)?.isFile()?y(e):void 0;if(a===void 0)return[];const P=(0,i.E5)(a);return P===a?[]:P===void 0?[{file:e,does:"remove it",apply:()=>(0,t.rmSync)(e)}]:P===(0,i.VK)(c)&&(0,u._N)(R(o))?[{file:e,does:"put the earlier hook back",apply:()=>(0,t.renameSync)(R(o),e)}]:[{file:e,does:"take Taskfence out",apply:()=>(0,t.writeFileSync)(e,P,"latin1")}]}function y(o){return(0,u._N)((0,u.Ye)(o))?.isFile()?(0,t.readFileSync)(o,"latin1"):void 0}function S(o,c){(0,t.mkdirSync)((0,s.dirname)(o),{recursive:!0}),(0,v.f)(o,c,(0,s.dirname)(o)),(0,t.chmodSync)(o,493)}}),372:(function(B,C,n){n.d(C,{Ow:function(){return g},fs:function(){return u},qc:function(){return D},u0:function(){return v}});var i=n(8223),h=n(7515),m=n(6445);function D(_){const t=_.filter(s=>s!=="git"),f=_.includes("git");return{installers:f&&t.length===0?[]:(0,i.$E)(t),git:f}}function v(_,{changes:t,warnings:f},s){for(const l of t)l.apply();const O=u(t,(0,h.t1)(_.root)?.root);(0,m.ZF)(_,{changes:O,warnings:f},t.length>0?["Done:",...g(O)]:[s]),_.json||(0,m.R8)(f)}function u(_,t){return _.map(({file:f,does:s})=>({file:t&&(0,h.nx)(t,f)||f,does:s}))}function g(_){const t=Math.max(..._.map(({file:f})=>f.length));return _.map(({file:f,does:s})=>`  ${f.padEnd(t)}  ${s}`)}}),3928:(function(B,C,n){n.r(C),n.d(C,{initCommand:function(){return Z}});var i=n(372),h=n(9784),m=n(9898),D=n(1576),v=n(8223),u=n(5935),g=n(7851),_=n(5917),t=n(9518),f=n(474),s=n(5546),O=n(5715),l=n(2915),d=n(2551),r=n(6599),E=n(8710),p=n(7915),F=n(4823),L=n(5675),N=n(5678),V=n(6109),R=n(8074),X=n(9808),G=n(7515),Q=n(2870),y=n(3700),S=n(6445),o=n(9261),c={allowCommands:[...F.PV.allowCommands,"git push","gh pr create"]};function e(M,T,W){const{enforce:k=!1,action:$}=W,x=(0,v.$E)(T),j=(0,R.GV)([a(M,k),...[...y.zH].map(([w,b])=>(0,R.dV)((0,R.g7)(M,w),b,"keep git's rules off the evidence")),(0,h.xg)(M,$),(0,h.DV)(M),...x.map(w=>w.install(M)),k?P(M):R.eo]),H=[...I(M,j),...(0,d.n2)(M)];return(0,R.GV)([j,(0,f.zz)(M,{mayEditCommitted:!0}),{changes:[],warnings:H}])}function a(M,T){const W=(0,R.g7)(M,y.g2),k=(0,R.yR)(W),$=k??`${JSON.stringify(c,null,2)}
`,{requireEvidence:x}=(0,F.o4)(Buffer.from($));if(!T||x!=="never")return(0,R.dV)(W,$,"create the config");const j=`${k===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,R.dV)(W,(0,V.K)($,["requireEvidence"],"agents"),j)}function P(M){const T=(0,R.g7)(M,y.V7),W=(0,R.yR)(T)??"",k=(0,m.L)(M);if((0,m.y)(k,(0,s.h)(Buffer.from(W),y.V7)))return R.eo;const $=W===""||W.endsWith(`
`)?"":`
`;return(0,R.dV)(T,`${W}${$}${k.line}
`,`trust the key of ${k.principal}`)}function I({root:M},{changes:T}){const W=[...T.flatMap(({file:$})=>(0,G.nx)(M,$)??[]),y.uf],k=[...(0,r.rO)(M,W)];return k.length===0?[]:[`Git ignores ${(0,o.yU)(k)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var K=`Approved plans will be published: their text is committed in ${y.uf} and shown on the pull request.`,U="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",A=[`Teammates join by adding the line that \`taskfence key\` prints to ${y.V7}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function Z(M,T){const W=(0,G.h_)(T.root),{changes:k,warnings:$}=e(W,M,T),x=(0,i.fs)(k,W.root),j=k.length===0,H=[j?"This repository is already set up.":"Setting up:",...(0,i.Ow)(x),K];T.enforce&&!j?await(0,S.lJ)(T,H,"Require signed evidence from agents?"):T.json||(0,S.yy)(H);for(const b of k)b.apply();const w=[...j?[]:[U],...T.enforce?A:[]];(0,S.ZF)(T,{changes:x,warnings:$,notes:[K,...w]},w),T.json||(0,S.R8)($)}})};
