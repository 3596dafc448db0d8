"use strict";exports.id=20,exports.ids=[20],exports.modules={8267:(function(B,A,n){n.d(A,{$E:function(){return h},Wo:function(){return s},tj:function(){return t}});var i=n(6647),u=n(9215),v=n(685),g=n(9261),m=n(3024),_=n.n(m),M=n(6760),f=n.n(M);function t(l){const d=[...v.Wq,"all"],r=l.find(E=>!d.includes(E));if(r!==void 0)throw new g.z7("unsupported-host",`The host "${r}" is not supported by this release.`,`Name one of: ${d.join(", ")}.`);return l.length===0?i.kZ.filter((E,p)=>p===0||s(E)):i.kZ.filter(({name:E})=>l.includes("all")||l.includes(E))}var h=l=>t(l).map(d=>d.installer(d)),s=({name:l,userFolder:d})=>O(d())||(0,u.jY)(l,void 0);function O(l){try{return(0,m.readdirSync)(l,{withFileTypes:!0}).some(d=>!d.isDirectory()||O((0,M.join)(l,d.name)))}catch{return!1}}}),9058:(function(B,A,n){n.d(A,{L:function(){return m},y:function(){return _}});var i=n(8283),u=n(3700),v=n(8161),g=n.n(v);function m(M){const f=(0,i.kc)((0,i.Xh)(M)),h=((0,u.gG)(M?.root??".",["config","user.email"])||(0,v.userInfo)().username).replace(/[\s",*?!#]/g,"_");return{line:`${h} namespaces="${u.CU}" ${f}`,principal:h,publicKey:f}}function _({publicKey:M},f){return f.some(({key:t})=>M.endsWith(` ${t}`))}}),38:(function(B,A,n){n.d(A,{Ow:function(){return M},fs:function(){return _},qc:function(){return g},u0:function(){return m}});var i=n(8267),u=n(7515),v=n(6445);function g(f){const t=f.filter(s=>s!=="git"),h=f.includes("git");return{installers:h&&t.length===0?[]:(0,i.$E)(t),git:h}}function m(f,{changes:t,warnings:h},s){for(const l of t)l.apply();const O=_(t,(0,u.t1)(f.root)?.root);(0,v.ZF)(f,{changes:O,warnings:h},t.length>0?["Done:",...M(O)]:[s]),f.json||(0,v.R8)(h)}function _(f,t){return f.map(({file:h,does:s})=>({file:t&&(0,u.nx)(t,h)||h,does:s}))}function M(f){const t=Math.max(...f.map(({file:h})=>h.length));return f.map(({file:h,does:s})=>`  ${h.padEnd(t)}  ${s}`)}}),456:(function(B,A,n){n.d(A,{VE:function(){return g},XC:function(){return m},Y$:function(){return f},_Q:function(){return M},sg:function(){return _}});var i=n(3433),u=n(3700),v=n(685),g=t=>t===u.g2||t===u.V7,m=".github/workflows/taskfence.yml",_=".github/workflows/taskfence-accept.yml",M=(0,i.pu)([u.g2,u.V7,...v.HX,...v.g3,".github/workflows/**",".gitlab-ci.yml"]);function f(t){return g(t)||[...v.HX,m,_].includes(t)}}),3734:(function(B,A,n){n.d(A,{Su:function(){return p},_c:function(){return S},y9:function(){return r},zz:function(){return E}});var i=n(2915),u=n(9215),v=n(2791),g=n(8074),m=n(9808),_=n(7515),M=n(3700),f=n(9261),t=n(3024),h=n.n(t),s=n(6760),O=n.n(s),l=["pre-commit","post-commit"],d="Commits will not pick up the evidence";function r(o){try{if(!(0,_.AN)(o))return;const{changes:c,warnings:e}=E(o,{mayEditCommitted:!1});for(const a of c)a.apply();return e[0]}catch(c){return`${d}: ${(0,f.WE)(c)}`}}function E(o,{mayEditCommitted:c}){const e=I(o);if(!e)return g.eo;const a=[],P=[],U=(0,i.lC)(process.execPath,(0,u.YM)());if(!(((0,M.Ok)()||o.isSandboxed)&&(0,t.existsSync)(e.launcher))&&y(e.launcher)!==Buffer.from(U).toString("latin1")){const L=()=>F(e.launcher,Buffer.from(U));a.push({file:e.launcher,does:"tell the git hooks where Taskfence is",apply:L})}e.missingIgnore&&a.push(...(0,g.dV)(e.missingIgnore,"*","ignore the folder, as husky does").changes);for(const L of e.hooks.filter(T=>!N(T))){const T=Z(L,c);typeof T!="string"?a.push(T):L.event==="pre-commit"&&P.push(`${d}: ${T}`)}return{changes:a,warnings:P}}function p(o){const c=I(o);if(!c)return g.eo;const e=c.hooks.filter(({place:a})=>a!=="shared").flatMap(X);if((0,t.existsSync)(c.launcher)){const a=()=>(0,t.rmSync)(c.launcher);e.push({file:c.launcher,does:"remove it",apply:a})}return{changes:e,warnings:[]}}function S(o){const c=I(o),e=c?.hooks.find(({event:P})=>P==="pre-commit");if(!c||!e)return"This is not a git repository.";if(!N(e))return`${e.file} does not run Taskfence.`;const a=(0,i.cj)((0,t.existsSync)(c.launcher)?(0,t.readFileSync)(c.launcher,"utf8"):"");return a!==void 0&&(0,t.existsSync)(a)?void 0:"The git hook does not know where Taskfence is."}function I({root:o}){const c=(0,u.Wk)(o);if(!c)return;const e=(0,_.Ye)(c.hooks),a=(0,_.nx)((0,_.Ye)(c.common),e)!==void 0,P=(0,_.nx)(o,e)?.endsWith(".husky/_")===!0&&!(0,t.existsSync)(e),U=L=>{if(a)return"private";if(P)return"ignored";const T=(0,_.nx)(o,L);return T===void 0?"shared":(0,v.rO)(o,[T]).size>0?"ignored":"committed"},K=l.map(L=>({event:L,file:(0,s.join)(e,L),place:U((0,s.join)(e,L))}));return{launcher:(0,s.join)(c.common,i.Vg),hooks:K,missingIgnore:P?(0,s.join)(e,".gitignore"):void 0}}var N=({file:o})=>(0,i.En)(y(o)??"")&&V(o),V=o=>(((0,_._N)((0,_.Ye)(o))?.mode??0n)&0o100n)!==0n,C=({file:o,event:c})=>(0,s.join)((0,s.dirname)(o),"..",i.Ui,c);function Z(o,c){const{event:e,file:a,place:P}=o,U=`Run \`taskfence export\` before each commit, or end that hook with: ${(0,i.LU)(e)}`;if(P==="shared")return`${a} may serve other repositories, so Taskfence leaves it alone. ${U}`;if(P==="committed"&&!c)return`the repository's own ${e} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;const K=D=>F(a,Buffer.from((0,i.su)(e,D),"latin1")),L=(0,_._N)(a);if(!L)return{file:a,does:"create the git hook",apply:()=>K()};const T=L.isFile()?y(a):void 0;if(T!==void 0&&(0,i.En)(T))return{file:a,does:"make the git hook executable",apply:()=>(0,t.chmodSync)(a,493)};if(T!==void 0&&V(a)&&(0,i.EI)(T))return{file:a,does:"run Taskfence after this git hook",apply:()=>K(T)};if(P!=="private")return`${a} is not an executable shell script that Taskfence can add to. ${U}`;const Y=()=>{H(o),K((0,i.VK)(e))};return{file:a,does:`keep this git hook in ${i.Ui}, and run Taskfence after it`,apply:Y}}function H(o){const[c,e]=[(0,s.dirname)(o.file),C(o)];(0,t.mkdirSync)((0,s.dirname)(e),{recursive:!0}),(0,_._N)(e)&&(0,t.renameSync)(e,`${e}.${Date.now()}`),(0,t.renameSync)(o.file,e);for(const a of(0,t.readdirSync)(c).filter(P=>!/\.sample$|^(pre|post)-commit$/.test(P))){const P=(0,s.join)((0,s.dirname)(e),a);(0,_._N)(P)||(0,t.symlinkSync)((0,s.join)("..",(0,s.basename)(c),a),P)}}function X(o){const{event:c,file:e}=o,a=(0,_._N)(e)?.isFile()?y(e):void 0;if(a===void 0)return[];const P=(0,i.E5)(a);return P===a?[]:P===void 0?[{file:e,does:"remove it",apply:()=>(0,t.rmSync)(e)}]:P===(0,i.VK)(c)&&(0,_._N)(C(o))?[{file:e,does:"put the earlier hook back",apply:()=>(0,t.renameSync)(C(o),e)}]:[{file:e,does:"take Taskfence out",apply:()=>(0,t.writeFileSync)(e,P,"latin1")}]}function y(o){return(0,_._N)((0,_.Ye)(o))?.isFile()?(0,t.readFileSync)(o,"latin1"):void 0}function F(o,c){(0,t.mkdirSync)((0,s.dirname)(o),{recursive:!0}),(0,m.f)(o,c,(0,s.dirname)(o)),(0,t.chmodSync)(o,493)}}),1994:(function(B,A,n){n.d(A,{DV:function(){return h},Kx:function(){return m},be:function(){return M},dS:function(){return _},xg:function(){return t}});var i=n(456),u=n(8074),v=n(9261),g=`name: Taskfence accept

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
`,m="OWNER/taskfence@v0",_=`${i.XC} names the placeholder ${m}, and cannot run until it is replaced.`,M="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",f=s=>`name: Taskfence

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
`;function t(s,O){if(O!==void 0&&!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(O))throw new v.z7("usage",`"${O}" does not name an Action.`,"Give it as owner/repo@ref.");const l=(0,u.g7)(s,i.XC),d=(0,u.yR)(l),r=(d??f(m)).replaceAll(m,O??m);if(O!==void 0&&!r.includes(O))return{...u.eo,warnings:[`${i.XC} names another Action, and was left as it is.`]};const{changes:E}=(0,u.dV)(l,r,d===void 0?"audit each pull request":`use ${O}`);return{changes:E,warnings:r.includes(m)?[`${_} ${M}`]:[]}}function h(s){const O=(0,u.g7)(s,i.sg);return(0,u.dV)(O,(0,u.yR)(O)??g,"re-run the check when someone accepts its findings")}}),2915:(function(B,A,n){n.d(A,{E5:function(){return s},EI:function(){return t},En:function(){return f},LU:function(){return _},Ui:function(){return v},VK:function(){return O},Vg:function(){return u},cj:function(){return d},lC:function(){return l},su:function(){return h}});var i=n(9261),u="taskfence/hook",v="hooks.before-taskfence",g=`#!/bin/sh
`,m=/^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;function _(r){return`t="$(git rev-parse --git-common-dir)/${u}"; [ ! -f "$t" ] || sh "$t" ${r} || true`}function M(r){return`# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${_(r)}
  exit 0
fi
# taskfence: end
`}var f=r=>r.includes(`/${u}"`);function t(r){return r.includes("\0")?!1:!r.startsWith("#!")||/^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(r)}function h(r,E=g){const p=E.startsWith("#!")?E.indexOf(`
`)+1:0;return E.slice(0,p)+M(r)+E.slice(p)}function s(r){const E=r.replace(m,"");return E===g?void 0:E}function O(r){return`${g}kept="$(dirname "$0")/../${v}/${r}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`}function l(r,E){return`${g}# Written by Taskfence, and written again at each approval.
node=${(0,i.r7)(r)}
bundle=${(0,i.r7)(E)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`}function d(r){const E=/^bundle=(.+)$/m.exec(r)?.[1];return E?.startsWith("'")?E.slice(1,-1).replaceAll("'\\''","'"):E}}),5546:(function(B,A,n){n.d(A,{Z:function(){return M},h:function(){return m}});var i=n(5675),u=n(9261),v=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,g=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function m(f,t){return(0,u.g7)(f,t).split(`
`).flatMap((h,s)=>{const O=h.trim();if(O===""||O.startsWith("#"))return[];const l=I=>(0,u.Xu)("invalid-signers",{file:t,line:s+1},I,"Replace the line with what `taskfence key` prints."),d=O.match(/(?:"[^"]*"|[^ \t"])+/g)??[],r=d.findIndex((I,N)=>v.test(I)&&d[N+1]?.startsWith("AAAA"));if(r===0)throw l("the line starts with the key, but needs a name or email before it.");if(r===-1||r>2)throw l("the line is not a name, options, key type and key, between spaces.");const E=d[r+1]??"";if(!_(E))throw l("the key is damaged or cut short.");const p=r===2?d[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],S=p.find(I=>!g.test(I));if(S!==void 0)throw l(`OpenSSH has no option ${S}.`);return[{line:O,key:E,isAuthority:p.some(I=>I.toLowerCase()==="cert-authority")}]})}function _(f){const t=Buffer.from(f,"base64");let h=0;for(;h+4<=t.length;)h+=4+t.readUInt32BE(h);return h===t.length&&t.toString("base64")===f}function M(f){const t=new Map,h=({key:s,message:O,signature:l})=>{for(const d of f){const r=d.isAuthority||d.key===s?(0,i.i8)(d.line,O,l):void 0;if(r!==void 0)return r}};return s=>(t.has(s.key)||t.set(s.key,h(s)),t.get(s.key))}}),7020:(function(B,A,n){n.r(A),n.d(A,{initCommand:function(){return Y}});var i=n(38),u=n(1994),v=n(9058),g=n(456),m=n(8267),_=n(6647),M=n(7851),f=n(2221),t=n(8094),h=n(3734),s=n(5546),O=n(5715),l=n(2915),d=n(9215),r=n(2791),E=n(8283),p=n(6376),S=n(3433),I=n(5675),N=n(5678),V=n(6109),C=n(8074),Z=n(9808),H=n(7515),X=n(2870),y=n(3700),F=n(6445),o=n(9261),c={allowCommands:[...S.PV.allowCommands,"git push","gh pr create"]};function e(D,k,W){const{enforce:R=!1,action:$}=W,x=(0,m.$E)(k),j=(0,C.GV)([a(D,R),...[...y.zH].map(([w,Q])=>(0,C.dV)((0,C.g7)(D,w),Q,"keep git's rules off the evidence")),(0,u.xg)(D,$),(0,u.DV)(D),...x.map(w=>w.install(D)),R?P(D):C.eo]),G=[...U(D,j),...(0,d.n2)(D)];return(0,C.GV)([j,(0,h.zz)(D,{mayEditCommitted:!0}),{changes:[],warnings:G}])}function a(D,k){const W=(0,C.g7)(D,y.g2),R=(0,C.yR)(W),$=R??`${JSON.stringify(c,null,2)}
`,{requireEvidence:x}=(0,S.o4)(Buffer.from($));if(!k||x!=="never")return(0,C.dV)(W,$,"create the config");const j=`${R===void 0?"create the config, and ":""}require evidence in agents' pull requests`;return(0,C.dV)(W,(0,V.K)($,["requireEvidence"],"agents"),j)}function P(D){const k=(0,C.g7)(D,y.V7),W=(0,C.yR)(k)??"",R=(0,v.L)(D);if((0,v.y)(R,(0,s.h)(Buffer.from(W),y.V7)))return C.eo;const $=W===""||W.endsWith(`
`)?"":`
`;return(0,C.dV)(k,`${W}${$}${R.line}
`,`trust the key of ${R.principal}`)}function U({root:D},{changes:k}){const W=[...k.flatMap(({file:$})=>(0,H.nx)(D,$)??[]),y.uf],R=[...(0,r.rO)(D,W)];return R.length===0?[]:[`Git ignores ${(0,o.yU)(R)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`]}var K=`Approved plans will be published: their text is committed in ${y.uf} and shown on the pull request.`,L="Commit these files outside any task, and merge them first: CI reads its settings from the base branch.",T=[`Teammates join by adding the line that \`taskfence key\` prints to ${y.V7}, in a pull request of its own.`,`Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`];async function Y(D,k){const W=(0,H.h_)(k.root),{changes:R,warnings:$}=e(W,D,k),x=(0,i.fs)(R,W.root),j=R.length===0,G=[j?"This repository is already set up.":"Setting up:",...(0,i.Ow)(x),K];k.enforce&&!j?await(0,F.lJ)(k,G,"Require signed evidence from agents?"):k.json||(0,F.yy)(G);for(const Q of R)Q.apply();const w=[...j?[]:[L],...k.enforce?T:[]];(0,F.ZF)(k,{changes:x,warnings:$,notes:[K,...w]},w),k.json||(0,F.R8)($)}})};
