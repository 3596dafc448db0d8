"use strict";exports.id=2984,exports.ids=[2984],exports.modules={2322:(function(F,W,s){s.d(W,{HN:function(){return I},Ll:function(){return U},Tp:function(){return m},Vj:function(){return a},YR:function(){return g},jh:function(){return L},jn:function(){return B},oP:function(){return p}});var h;function a(...c){return(h??=require("./yaml.cjs")).isAlias(...c)}function L(...c){return(h??=require("./yaml.cjs")).isMap(...c)}function U(...c){return(h??=require("./yaml.cjs")).isNode(...c)}function B(...c){return(h??=require("./yaml.cjs")).isScalar(...c)}function p(...c){return(h??=require("./yaml.cjs")).isSeq(...c)}function I(...c){return new(h??=require("./yaml.cjs")).LineCounter(...c)}function m(...c){return(h??=require("./yaml.cjs")).parseDocument(...c)}function g(...c){return(h??=require("./yaml.cjs")).visit(...c)}}),2451:(function(F,W,s){s.d(W,{DV:function(){return re},Hl:function(){return z},Kx:function(){return x},Wg:function(){return ne},be:function(){return Z},dS:function(){return X},gb:function(){return Q},xg:function(){return ie}});var h=s(5818),a=s(9276),L=s(2322),U=s(3146),B=s(6109),p=s(8053),I=s(4965),m=s(5069),g=s(2416),c=s(6760),O=s.n(c),M=s(9370),D=e=>({own:e}),C=e=>e.includes(`\r
`)?`\r
`:`
`,R=(e,n,t)=>e.slice(0,n)+t.replaceAll(`
`,C(e))+e.slice(n);function v(e,n,...t){const r=n===0||e[n-1]===`
`?"":`
`;return R(e,n,`${r}${t.join(`
`)}
`)}function d(e,n){return t=>{const r=[],i=(0,M.qg)(t,r,{allowTrailingComma:!0});if(r.length>0||!(i instanceof Object)||Array.isArray(i))return{own:t};const o=Reflect.get(i,e)??[];return{own:JSON.stringify(o),edited:Array.isArray(o)?(0,B.K)(t,[e,-1],n):void 0}}}function f(e,n,t){return r=>{const i=new RegExp(String.raw`^\[${e}\].*(\r?\n)?`,"m").exec(r);if(!i)return;const o=i.index+i[0].length,[l=""]=r.slice(o).split(/^\[/m,1),_=new RegExp(String.raw`^[ \t]*${n}[ \t]*[=:][ \t]*`,"m").exec(l),E=_?R(r,o+_.index+_[0].length,`${t},`):v(r,o,`${n} = ${t}`);return{own:l.replace(/^\s*[#;].*/gm,""),edited:E}}}function u(e,n,t,r){const i=[...e,...n.slice(0,-1)],o=`${n.at(-1)} = ${r==="list"?`["${t}"]`:`"${t}"`}`;return l=>{const _=(0,h.D7)(l),E=_.filter(y=>k(y.path,e));if(E.length===0&&e.length>0)return;const w=E.map(({value:y})=>y??"").join(`
`),P=(0,h.mh)(_,...e,...n);if(P){const y=/^[^=]*=\s*(\[|"(?!"")|'(?!''))/.exec(l.slice(P.start,P.end));return y?{own:w,edited:R(l,P.start+y[0].length,y[1]==="["?`"${t}", `:`${t},`)}:{own:w}}const T=(0,h.mh)(_,...i);return T&&T.value===void 0?{own:w,edited:v(l,T.end,o)}:_.some(y=>y.value!==void 0&&y.table.length<i.length&&(k(y.path,i)||k(i,y.path)))?{own:w}:{own:w,edited:v(l,l.length,"",`[${i.join(".")}]`,o)}}}var k=(e,n)=>n.every((t,r)=>e[r]===t);function K(e,n){return t=>{const{contents:r,errors:i}=(0,L.Tp)(t);if(i.length>0||!(0,L.jh)(r)||r.flow)return{own:""};const o=r.get(e,!0);if(o===void 0){const T=r.range[0],H=t.slice(t.lastIndexOf(`
`,T)+1,T);return{own:"",edited:R(t,T,`${e}: ${n}
${H}`)}}if(!(0,L.jn)(o)||typeof o.value!="string"||!o.range)return{own:""};const[l,_]=o.range,E=o.value;if(o.type==="PLAIN")return{own:E,edited:R(t,_,`|${n}`)};if(o.type==="QUOTE_SINGLE")return{own:E,edited:R(t,_-1,`|${n}`)};if(o.type==="QUOTE_DOUBLE")return{own:E,edited:R(t,_-1,`|${n.replaceAll("\\","\\\\")}`)};const w=E.startsWith("(?x)")&&(o.type==="BLOCK_LITERAL"||!E.includes("#")),P=/\n( +)\S/.exec(t.slice(l,_))?.[1];return w&&P?{own:E,edited:v(t,_,`${P}|${n}`)}:{own:E}}}var S=".pre-commit-config.yaml",$=`^\\${m.uf}/`,A=`${m.uf}/**`,G=`*${m.uf}/*`,b=(e,n)=>Object.fromEntries(e.split(/\s+/).map(t=>[t,n])),N=(...e)=>u(e,["files","extend-exclude"],m.uf,"list"),J=[{name:"pre-commit",settings:{[S]:K("exclude",$)},advice:`${$} to the top-level \`exclude\` in ${S}`},{name:"codespell",settings:{...b(".codespellrc setup.cfg",f("codespell","skip",G)),"pyproject.toml":u(["tool","codespell"],["skip"],G,"string")},call:/\bcodespell\b/,advice:`${G} to \`skip\`, under [codespell] in .codespellrc or wherever it is set`},{name:"typos",settings:{...b("typos.toml _typos.toml .typos.toml",N()),"pyproject.toml":N("tool","typos"),"Cargo.toml":e=>N("workspace","metadata","typos")(e)??N("package","metadata","typos")(e)},call:/crate-ci\/typos|typos-cli|(^|run:|&&|: ")\s*typos( |"|$)/m,advice:`"${m.uf}" to \`extend-exclude\`, under [files] in _typos.toml or wherever it is set`},{name:"cspell",settings:{...b("cspell.json .cspell.json cspell.jsonc .cspell.jsonc cspell.config.json",d("ignorePaths",A)),...b(`cspell.yaml cspell.yml .cspell.yaml .cspell.yml cspell.config.yaml cspell.config.yml cspell.config.js
        cspell.config.cjs cspell.config.mjs`,D)},call:/\bcspell\b/,advice:`"${A}" to \`ignorePaths\` in its settings`},{name:"misspell",settings:{},call:/reviewdog\/action-misspell|\bmisspell -/,advice:`an exclusion of ${m.uf} to the step that runs it`},{name:"check-spelling",settings:{".github/actions/spelling/excludes.txt":D},call:/check-spelling\/check-spelling/,advice:`the line ${$} to .github/actions/spelling/excludes.txt`},{name:"editorconfig-checker",settings:b(".editorconfig-checker.json .ecrc",d("Exclude",`\\${m.uf}/`)),call:/\beditorconfig-checker\b/,advice:`"${m.uf}/" to \`Exclude\` in .editorconfig-checker.json`},{name:"MegaLinter",settings:{".mega-linter.yml":D},call:/oxsecurity\/megalinter/,advice:`\\${m.uf}/ to \`FILTER_REGEX_EXCLUDE\` in .mega-linter.yml`},{name:"Super-Linter",settings:{},call:/\/super-linter(\/slim)?@/,advice:`\\${m.uf}/ to \`FILTER_REGEX_EXCLUDE\` in the step that runs it`},{name:"REUSE",settings:b("REUSE.toml .reuse/dep5",D),call:/fsfe\/reuse-(action|tool)|\breuse lint\b/,walks:!0,advice:`an annotation with \`path = "${A}"\` to REUSE.toml`},{name:"detect-secrets",settings:{".secrets.baseline":D},advice:`--exclude-files '${$}' to \`detect-secrets scan --baseline .secrets.baseline\`, and run that`}],Y=".github/workflows",q=".gitlab-ci.yml .husky/pre-commit lefthook.yml .lintstagedrc .lintstagedrc.json package.json Makefile justfile tox.ini",V=e=>/\.\]?taskfence/.test(e);function z({root:e}){const n=l=>(0,g.CD)(()=>(0,p.yR)((0,c.join)(e,l))),r=[...(0,U.s9)((0,c.join)(e,Y)).map(({name:l})=>`${Y}/${l}`),...q.split(" ")].flatMap(l=>n(l)??[]),i=new Map,o=[];for(const l of J){const{name:_,call:E,walks:w}=l,P=ee(l,j=>i.get(j)?.text??n(j));if(P.some(({own:j})=>V(j)))continue;const T=P.length===1?P[0]:void 0;if(T?.edited!==void 0&&(0,I.nx)(e,(0,I.Ye)((0,c.join)(e,T.path)))!==void 0){const{path:j,edited:ce}=T;i.set(j,{path:j,text:ce,names:[...i.get(j)?.names??[],_]});continue}const H=r.filter(j=>E?.test(j));(P.length>0||H.length>0||w&&E?.test(n(S)??""))&&!H.some(V)&&o.push({name:_,remedy:`Add ${l.advice}.`})}return{edits:[...i.values()],advice:o}}function ee({settings:e},n){return Object.entries(e).flatMap(([t,r])=>{const i=n(t),o=i===void 0?void 0:r(i);return o?[{...o,path:t}]:[]})}var Q=e=>`${e.join(" and ")} may flag or rewrite the evidence in ${m.uf}.`;function ne(e){const{edits:n,advice:t}=z(e);return{changes:n.flatMap(({path:i,text:o,names:l})=>(0,p.dV)((0,c.join)(e.root,i),o,`keep ${l.join(" and ")} off the evidence`).changes),warnings:t.map(({name:i,remedy:o})=>`${Q([i])} ${o}`)}}var te=`name: Taskfence accept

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
`,x="OWNER/taskfence@v0",X=`${a.XC} names the placeholder ${x}, and cannot run until it is replaced.`,Z="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",se=e=>`name: Taskfence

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
`;function oe(e){const n=/^\w[\w.-]*(?:\/[\w.-]+)+@([\w./-]+)$/.exec(e)?.[1];if(n===void 0)throw new g.z7("usage",`"${e}" does not name an Action.`,"Give it as owner/repo@ref.");if(/^[0-9a-f]{7,39}$/i.test(n))throw new g.z7("usage",`"${n}" looks like a short commit id, and GitHub runs no Action by one.`,`Give the full id of 40 characters. For a tag or branch of that name, give what \`git rev-parse ${n}^{commit}\` prints.`)}function ie(e,n){n!==void 0&&oe(n);const t=(0,p.g7)(e,a.XC),r=(0,p.yR)(t),i=(r??se(x)).replaceAll(x,n??x);if(n!==void 0&&!i.includes(n))return{...p.eo,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{changes:o}=(0,p.dV)(t,i,r===void 0?"audit each pull request":`use ${n}`);return{changes:o,warnings:i.includes(x)?[`${X} ${Z}`]:[]}}function re(e){const n=(0,p.g7)(e,a.sg);return(0,p.dV)(n,(0,p.yR)(n)??te,"re-run the check when someone accepts its findings")}}),2598:(function(F,W,s){s.d(W,{W:function(){return g},t:function(){return m}});var h=s(5818),a=s(4600),L=s(3146),U=s(685),B=s(2416),p=s(6760),I=s.n(p);function m(O){const M=[...U.Wq,"all"],D=O.find(C=>!M.includes(C));if(D!==void 0)throw new B.z7("unsupported-host",`The host "${D}" is not supported by this release.`,`Name one of: ${M.join(", ")}.`);return O.length===0?h.kZ.filter((C,R)=>R===0||g(C)):h.kZ.filter(({name:C})=>O.includes("all")||O.includes(C))}var g=({name:O,userFolder:M})=>c(M())||(0,a.jY)(O,void 0);function c(O){return(0,L.s9)(O).some(M=>!M.isDirectory()||c((0,p.join)(O,M.name)))}}),5347:(function(F,W,s){s.d(W,{Su:function(){return C},_c:function(){return R},y9:function(){return M},zz:function(){return D}});var h=s(4600),a=s(1580),L=s(8053),U=s(4965),B=s(796),p=s(2416),I=s(1421),m=s.n(I),g=s(3024),c=s.n(g),O="Commits will not pick up the evidence";function M(v){try{if(!(0,U.AN)(v))return;const{changes:d,warnings:f}=D(v,{mayEditCommitted:!1});for(const u of d)u.apply();return f[0]}catch(d){return`${O}: ${(0,p.WE)(d)}`}}function D(v,{mayEditCommitted:d}){const f=(0,a.L9)(v.root);if(!f)return L.eo;const u=[],k=[],K=(0,a.lC)(process.execPath,(0,h.YM)());if(!(((0,B.Ok)()||v.isSandboxed)&&(0,g.existsSync)(f.launcher))&&(0,a.Uq)(f.launcher)!==Buffer.from(K).toString("latin1")){const $=()=>(0,a.lF)(f.launcher,Buffer.from(K));u.push({file:f.launcher,does:"tell the git hooks where Taskfence is",apply:$})}u.push(...(0,a.W_)(f));for(const $ of f.hooks.filter(A=>!(0,a.Yg)(A.file))){const A=(0,a.wJ)($,d);typeof A!="string"?u.push(A):$.event==="pre-commit"&&k.push(`${O}: ${A}`)}return{changes:u,warnings:k}}function C(v){const d=(0,a.L9)(v.root);if(!d)return L.eo;const f=d.hooks.filter(({place:u})=>u!=="shared").flatMap(u=>[u,{...u,file:(0,a.SI)(u.file)}]).flatMap(a.Jk);if((0,g.existsSync)(d.launcher)){const u=()=>(0,g.rmSync)(d.launcher);f.push({file:d.launcher,does:"remove it",apply:u})}return{changes:f,warnings:[]}}function R(v){const d=(0,a.L9)(v.root),f=d?.hooks.find(({event:$})=>$==="pre-commit");if(!d||!f)return"This is not a git repository.";if(!(0,a.Yg)(f.file))return`${f.file} does not run Taskfence.`;const u=(0,g.existsSync)(d.launcher)?(0,g.readFileSync)(d.launcher,"utf8"):"",k=(0,a.lW)(u,"bundle");if(k===void 0||!(0,g.existsSync)(k))return"The git hook does not know where Taskfence is.";const K=(0,a.lW)(u,"node")??"node",S=$=>(0,I.spawnSync)($,["--version"],{timeout:1e4}).status===0;return[K,"node"].some(S)?void 0:`The git hook's Node, ${K}, does not start, nor does one on PATH.`}})};
