"use strict";exports.id=495,exports.ids=[495],exports.modules={7:(function(Y,U,t){t.d(U,{HN:function(){return I},Ll:function(){return W},Tp:function(){return v},Vj:function(){return d},YR:function(){return m},jh:function(){return P},jn:function(){return w},oP:function(){return g}});var f;function d(...h){return(f??=require("./yaml.cjs")).isAlias(...h)}function P(...h){return(f??=require("./yaml.cjs")).isMap(...h)}function W(...h){return(f??=require("./yaml.cjs")).isNode(...h)}function w(...h){return(f??=require("./yaml.cjs")).isScalar(...h)}function g(...h){return(f??=require("./yaml.cjs")).isSeq(...h)}function I(...h){return new(f??=require("./yaml.cjs")).LineCounter(...h)}function v(...h){return(f??=require("./yaml.cjs")).parseDocument(...h)}function m(...h){return(f??=require("./yaml.cjs")).visit(...h)}}),1449:(function(Y,U,t){t.d(U,{Su:function(){return B},_c:function(){return _},y9:function(){return L},zz:function(){return R}});var f=t(3802),d=t(1510),P=t(2453),W=t(5987),w=t(4943),g=t(5951),I=t(1421),v=t.n(I),m=t(3024),h=t.n(m),D="Commits will not pick up the evidence";function L(r){try{if(!(0,W.AN)(r))return;const{changes:o,warnings:a}=R(r,{mayEditCommitted:!1});for(const i of o)i.apply();return a[0]}catch(o){return`${D}: ${(0,g.WE)(o)}`}}function R(r,{mayEditCommitted:o}){const a=(0,d.L9)(r.root);if(!a)return P.eo;const i=[],y=[],$=(0,d.lC)(process.execPath,(0,f.YM)());if(!(((0,w.Ok)()||r.isSandboxed)&&(0,m.existsSync)(a.launcher))&&(0,d.Uq)(a.launcher)!==Buffer.from($).toString("latin1")){const u=()=>(0,d.lF)(a.launcher,Buffer.from($));i.push({file:a.launcher,does:"tell the git hooks where Taskfence is",apply:u})}i.push(...(0,d.W_)(a));for(const u of a.hooks.filter(O=>!(0,d.Yg)(O.file))){const O=(0,d.wJ)(u,o);typeof O!="string"?i.push(O):u.event==="pre-commit"&&y.push(`${D}: ${O}`)}return{changes:i,warnings:y}}function B(r){const o=(0,d.L9)(r.root);if(!o)return P.eo;const a=o.hooks.filter(({place:i})=>i!=="shared").flatMap(i=>[i,{...i,file:(0,d.SI)(i.file)}]).flatMap(d.Jk);if((0,m.existsSync)(o.launcher)){const i=()=>(0,m.rmSync)(o.launcher);a.push({file:o.launcher,does:"remove it",apply:i})}return{changes:a,warnings:[]}}function _(r){const o=(0,d.L9)(r.root),a=o?.hooks.find(({event:u})=>u==="pre-commit");if(!o||!a)return"This is not a git repository.";if(!(0,d.Yg)(a.file))return`${a.file} does not run Taskfence.`;const i=(0,m.existsSync)(o.launcher)?(0,m.readFileSync)(o.launcher,"utf8"):"",y=(0,d.lW)(i,"bundle");if(y===void 0||!(0,m.existsSync)(y))return"The git hook does not know where Taskfence is.";const $=(0,d.lW)(i,"node")??"node",M=u=>(0,I.spawnSync)(u,["--version"],{timeout:1e4}).status===0;return[$,"node"].some(M)?void 0:`The git hook's Node, ${$}, does not start, nor does one on PATH.`}}),2881:(function(Y,U,t){t.d(U,{GW:function(){return B},Zg:function(){return h},be:function(){return R},hT:function(){return g},mD:function(){return v}});var f=t(4571),d=t(4943),P=t(5951),W=/^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/,w=/^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;function g(_,r){return(0,P.g7)(_,r).split(`
`).flatMap((o,a)=>{const i=o.trim();if(i===""||i.startsWith("#"))return[];const y=j=>(0,P.Xu)("invalid-signers",{file:r,line:a+1},j,"Replace the line with what `taskfence key` prints."),$=i.match(/(?:"[^"]*"|[^ \t"])+/g)??[],M=$.findIndex((j,H)=>W.test(j)&&$[H+1]?.startsWith("AAAA"));if(M===0)throw y("the line starts with the key, but needs a name or email before it.");if(M===-1||M>2)throw y("the line is not a name, options, key type and key, between spaces.");const u=$[M+1]??"";if(!I(u))throw y("the key is damaged or cut short.");const O=M===2?$[1]?.match(/(?:"[^"]*"|[^,"])+/g)??[]:[],x=O.find(j=>!w.test(j));if(x!==void 0)throw y(`OpenSSH has no option ${x}.`);const F=O.some(j=>j.toLowerCase()==="cert-authority");return[{line:i,number:a+1,type:$[M]??"",key:u,isAuthority:F}]})}function I(_){const r=Buffer.from(_,"base64");let o=0;for(;o+4<=r.length;)o+=4+r.readUInt32BE(o);return o===r.length&&r.toString("base64")===_}function v(_){const r=new Map,o=({key:a,message:i,signature:y})=>{const $={},M=Buffer.from(a,"base64");for(const u of _){if(u.key!==a&&!(u.isAuthority&&M.includes(u.key,0,"base64")))continue;const O=(0,f.kP)(u.line,i,y);if("name"in O)return O;$.refusal??=`${d.V7}:${u.number} has the key, but OpenSSH refuses it: ${m(O.cause)}.`}return $};return a=>{const i=r.get(a.key)??o(a);return r.set(a.key,i),i}}var m=_=>_.replace(/.*not permitted for use in signature namespace.*/,`the line's namespaces do not include "${f.CU}"`).replace(/.*unexpected end-of-options/,"the line's options end in a comma");function h(_){const r=v(_);return o=>r(o).name}var D="Would CI trust this key?",L=5e3,R=(_,r)=>_.filter(({key:o})=>r.endsWith(` ${o}`));function B(_,r){const o=(0,f.kc)(r),a=(u,O)=>h(u)({message:D,signature:O,key:(0,f.i$)(O)??""})!==void 0;if(/^\S+-cert-/.test(o))return a(_,(0,f.Du)(r,D,L));const i=(0,f.Yy)(),[y="",$=""]=i.publicKey.split(" "),M=R(_,o).map(u=>{const O=u.line.lastIndexOf(u.type,u.line.indexOf(u.key));return{...u,type:y,key:$,line:u.line.slice(0,O)+i.publicKey}});return a(M,(0,f.KY)(i,D))}}),6402:(function(Y,U,t){t.d(U,{W:function(){return m},t:function(){return v}});var f=t(8978),d=t(3802),P=t(1510),W=t(685),w=t(5951),g=t(6760),I=t.n(g);function v(D){const L=[...W.Wq,"all"],R=D.find(B=>!L.includes(B));if(R!==void 0)throw new w.z7("unsupported-host",`The host "${R}" is not supported by this release.`,`Name one of: ${L.join(", ")}.`);return D.length===0?f.kZ.filter((B,_)=>_===0||m(B)):f.kZ.filter(({name:B})=>D.includes("all")||D.includes(B))}var m=({name:D,userFolder:L})=>h(L())||(0,d.jY)(D,void 0);function h(D){return(0,P.s9)(D).some(L=>!L.isDirectory()||h((0,g.join)(D,L.name)))}}),4165:(function(Y,U,t){t.d(U,{VE:function(){return W},XC:function(){return w},Y$:function(){return v},_Q:function(){return I},sg:function(){return g}});var f=t(3707),d=t(4943),P=t(685),W=m=>m===d.g2||m===d.V7,w=".github/workflows/taskfence.yml",g=".github/workflows/taskfence-accept.yml",I=(0,f.pu)([d.g2,d.V7,...P.HX,...P.g3,".github/workflows/**",".gitlab-ci.yml"]);function v(m){return W(m)||[...P.HX,w,g].includes(m)}}),966:(function(Y,U,t){t.d(U,{DV:function(){return re},Hl:function(){return Z},Kx:function(){return J},Wg:function(){return ne},be:function(){return z},dS:function(){return V},gb:function(){return Q},xg:function(){return ie}});var f=t(4165),d=t(8978),P=t(7),W=t(1510),w=t(6109),g=t(2453),I=t(5987),v=t(4943),m=t(5951),h=t(6760),D=t.n(h),L=t(9370),R=e=>({own:e}),B=e=>e.includes(`\r
`)?`\r
`:`
`,_=(e,n,s)=>e.slice(0,n)+s.replaceAll(`
`,B(e))+e.slice(n);function r(e,n,...s){const p=n===0||e[n-1]===`
`?"":`
`;return _(e,n,`${p}${s.join(`
`)}
`)}function o(e,n){return s=>{const p=[],l=(0,L.qg)(s,p,{allowTrailingComma:!0});if(p.length>0||!(l instanceof Object)||Array.isArray(l))return{own:s};const c=Reflect.get(l,e)??[];return{own:JSON.stringify(c),edited:Array.isArray(c)?(0,w.K)(s,[e,-1],n):void 0}}}function a(e,n,s){return p=>{const l=new RegExp(String.raw`^\[${e}\].*(\r?\n)?`,"m").exec(p);if(!l)return;const c=l.index+l[0].length,[E=""]=p.slice(c).split(/^\[/m,1),k=new RegExp(String.raw`^[ \t]*${n}[ \t]*[=:][ \t]*`,"m").exec(E),T=k?_(p,c+k.index+k[0].length,`${s},`):r(p,c,`${n} = ${s}`);return{own:E.replace(/^\s*[#;].*/gm,""),edited:T}}}function i(e,n,s,p){const l=[...e,...n.slice(0,-1)],c=`${n.at(-1)} = ${p==="list"?`["${s}"]`:`"${s}"`}`;return E=>{const k=(0,d.D7)(E),T=k.filter(A=>y(A.path,e));if(T.length===0&&e.length>0)return;const S=T.map(({value:A})=>A??"").join(`
`),C=(0,d.mh)(k,...e,...n);if(C){const A=/^[^=]*=\s*(\[|"(?!"")|'(?!''))/.exec(E.slice(C.start,C.end));return A?{own:S,edited:_(E,C.start+A[0].length,A[1]==="["?`"${s}", `:`${s},`)}:{own:S}}const b=(0,d.mh)(k,...l);return b&&b.value===void 0?{own:S,edited:r(E,b.end,c)}:k.some(A=>A.value!==void 0&&A.table.length<l.length&&(y(A.path,l)||y(l,A.path)))?{own:S}:{own:S,edited:r(E,E.length,"",`[${l.join(".")}]`,c)}}}var y=(e,n)=>n.every((s,p)=>e[p]===s);function $(e,n){return s=>{const{contents:p,errors:l}=(0,P.Tp)(s);if(l.length>0||!(0,P.jh)(p)||p.flow)return{own:""};const c=p.get(e,!0);if(c===void 0){const b=p.range[0],N=s.slice(s.lastIndexOf(`
`,b)+1,b);return{own:"",edited:_(s,b,`${e}: ${n}
${N}`)}}if(!(0,P.jn)(c)||typeof c.value!="string"||!c.range)return{own:""};const[E,k]=c.range,T=c.value;if(c.type==="PLAIN")return{own:T,edited:_(s,k,`|${n}`)};if(c.type==="QUOTE_SINGLE")return{own:T,edited:_(s,k-1,`|${n}`)};if(c.type==="QUOTE_DOUBLE")return{own:T,edited:_(s,k-1,`|${n.replaceAll("\\","\\\\")}`)};const S=T.startsWith("(?x)")&&(c.type==="BLOCK_LITERAL"||!T.includes("#")),C=/\n( +)\S/.exec(s.slice(E,k))?.[1];return S&&C?{own:T,edited:r(s,k,`${C}|${n}`)}:{own:T}}}var M=".pre-commit-config.yaml",u=`^\\${v.uf}/`,O=`${v.uf}/**`,x=`*${v.uf}/*`,F=(e,n)=>Object.fromEntries(e.split(/\s+/).map(s=>[s,n])),j=(...e)=>i(e,["files","extend-exclude"],v.uf,"list"),H=[{name:"pre-commit",settings:{[M]:$("exclude",u)},advice:`${u} to the top-level \`exclude\` in ${M}`},{name:"codespell",settings:{...F(".codespellrc setup.cfg",a("codespell","skip",x)),"pyproject.toml":i(["tool","codespell"],["skip"],x,"string")},call:/\bcodespell\b/,advice:`${x} to \`skip\`, under [codespell] in .codespellrc or wherever it is set`},{name:"typos",settings:{...F("typos.toml _typos.toml .typos.toml",j()),"pyproject.toml":j("tool","typos"),"Cargo.toml":e=>j("workspace","metadata","typos")(e)??j("package","metadata","typos")(e)},call:/crate-ci\/typos|typos-cli|(^|run:|&&|: ")\s*typos( |"|$)/m,advice:`"${v.uf}" to \`extend-exclude\`, under [files] in _typos.toml or wherever it is set`},{name:"cspell",settings:{...F("cspell.json .cspell.json cspell.jsonc .cspell.jsonc cspell.config.json",o("ignorePaths",O)),...F(`cspell.yaml cspell.yml .cspell.yaml .cspell.yml cspell.config.yaml cspell.config.yml cspell.config.js
        cspell.config.cjs cspell.config.mjs`,R)},call:/\bcspell\b/,advice:`"${O}" to \`ignorePaths\` in its settings`},{name:"misspell",settings:{},call:/reviewdog\/action-misspell|\bmisspell -/,advice:`an exclusion of ${v.uf} to the step that runs it`},{name:"check-spelling",settings:{".github/actions/spelling/excludes.txt":R},call:/check-spelling\/check-spelling/,advice:`the line ${u} to .github/actions/spelling/excludes.txt`},{name:"editorconfig-checker",settings:F(".editorconfig-checker.json .ecrc",o("Exclude",`\\${v.uf}/`)),call:/\beditorconfig-checker\b/,advice:`"${v.uf}/" to \`Exclude\` in .editorconfig-checker.json`},{name:"MegaLinter",settings:{".mega-linter.yml":R},call:/oxsecurity\/megalinter/,advice:`\\${v.uf}/ to \`FILTER_REGEX_EXCLUDE\` in .mega-linter.yml`},{name:"Super-Linter",settings:{},call:/\/super-linter(\/slim)?@/,advice:`\\${v.uf}/ to \`FILTER_REGEX_EXCLUDE\` in the step that runs it`},{name:"REUSE",settings:F("REUSE.toml .reuse/dep5",R),call:/fsfe\/reuse-(action|tool)|\breuse lint\b/,walks:!0,advice:`an annotation with \`path = "${O}"\` to REUSE.toml`},{name:"detect-secrets",settings:{".secrets.baseline":R},advice:`--exclude-files '${u}' to \`detect-secrets scan --baseline .secrets.baseline\`, and run that`}],X=".github/workflows",q=".gitlab-ci.yml .husky/pre-commit lefthook.yml .lintstagedrc .lintstagedrc.json package.json Makefile justfile tox.ini",G=e=>/\.\]?taskfence/.test(e);function Z({root:e}){const n=E=>(0,m.CD)(()=>(0,g.yR)((0,h.join)(e,E))),p=[...(0,W.s9)((0,h.join)(e,X)).map(({name:E})=>`${X}/${E}`),...q.split(" ")].flatMap(E=>n(E)??[]),l=new Map,c=[];for(const E of H){const{name:k,call:T,walks:S}=E,C=ee(E,K=>l.get(K)?.text??n(K));if(C.some(({own:K})=>G(K)))continue;const b=C.length===1?C[0]:void 0;if(b?.edited!==void 0&&(0,I.nx)(e,(0,I.Ye)((0,h.join)(e,b.path)))!==void 0){const{path:K,edited:ce}=b;l.set(K,{path:K,text:ce,names:[...l.get(K)?.names??[],k]});continue}const N=p.filter(K=>T?.test(K));(C.length>0||N.length>0||S&&T?.test(n(M)??""))&&!N.some(G)&&c.push({name:k,remedy:`Add ${E.advice}.`})}return{edits:[...l.values()],advice:c}}function ee({settings:e},n){return Object.entries(e).flatMap(([s,p])=>{const l=n(s),c=l===void 0?void 0:p(l);return c?[{...c,path:s}]:[]})}var Q=e=>`${e.join(" and ")} may flag or rewrite the evidence in ${v.uf}.`;function ne(e){const{edits:n,advice:s}=Z(e);return{changes:n.flatMap(({path:l,text:c,names:E})=>(0,g.dV)((0,h.join)(e.root,l),c,`keep ${E.join(" and ")} off the evidence`).changes),warnings:s.map(({name:l,remedy:c})=>`${Q([l])} ${c}`)}}var te=`name: Taskfence accept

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
`,J="OWNER/taskfence@v0",V=`${f.XC} names the placeholder ${J}, and cannot run until it is replaced.`,z="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",se=e=>`name: Taskfence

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
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          persist-credentials: false
      - uses: ${e}
`;function oe(e){const n=/^\w[\w.-]*(?:\/[\w.-]+)+@([\w./-]+)$/.exec(e)?.[1];if(n===void 0)throw new m.z7("usage",`"${e}" does not name an Action.`,"Give it as owner/repo@ref.");if(/^[0-9a-f]{7,39}$/i.test(n))throw new m.z7("usage",`"${n}" looks like a short commit id, and GitHub runs no Action by one.`,`Give the full id of 40 characters. For a tag or branch of that name, give what \`git rev-parse ${n}^{commit}\` prints.`)}function ie(e,n){n!==void 0&&oe(n);const s=(0,g.g7)(e,f.XC),p=(0,g.yR)(s),l=(p??se(J)).replaceAll(J,n??J);if(n!==void 0&&!l.includes(n))return{...g.eo,warnings:[`${f.XC} names another Action, and was left as it is.`]};const{changes:c}=(0,g.dV)(s,l,p===void 0?"audit each pull request":`use ${n}`);return{changes:c,warnings:l.includes(J)?[`${V} ${z}`]:[]}}function re(e){const n=(0,g.g7)(e,f.sg);return(0,g.dV)(n,(0,g.yR)(n)??te,"re-run the check when someone accepts its findings")}})};
