"use strict";exports.id=2790,exports.ids=[2790],exports.modules={969:(function(H,I,s){s.d(I,{W:function(){return g},t:function(){return m}});var f=s(7589),a=s(4600),L=s(9788),U=s(9502),b=s(2416),_=s(6760),W=s.n(_);function m($){const M=[...U.Wq,"all"],P=$.find(T=>!M.includes(T));if(P!==void 0)throw new b.z7("unsupported-host",`The host "${P}" is not supported by this release.`,`Name one of: ${M.join(", ")}.`);return $.length===0?f.kZ.filter((T,R)=>R===0||g(T)):f.kZ.filter(({name:T})=>$.includes("all")||$.includes(T))}var g=({name:$,userFolder:M})=>c(M())||(0,a.jY)($,void 0);function c($){return(0,L.s9)($).some(M=>!M.isDirectory()||c((0,_.join)($,M.name)))}}),2322:(function(H,I,s){s.d(I,{HN:function(){return W},Ll:function(){return U},Tp:function(){return m},Vj:function(){return a},YR:function(){return g},jh:function(){return L},jn:function(){return b},oP:function(){return _}});var f;function a(...c){return(f??=require("./yaml.cjs")).isAlias(...c)}function L(...c){return(f??=require("./yaml.cjs")).isMap(...c)}function U(...c){return(f??=require("./yaml.cjs")).isNode(...c)}function b(...c){return(f??=require("./yaml.cjs")).isScalar(...c)}function _(...c){return(f??=require("./yaml.cjs")).isSeq(...c)}function W(...c){return new(f??=require("./yaml.cjs")).LineCounter(...c)}function m(...c){return(f??=require("./yaml.cjs")).parseDocument(...c)}function g(...c){return(f??=require("./yaml.cjs")).visit(...c)}}),2450:(function(H,I,s){s.d(I,{Su:function(){return T},_c:function(){return R},y9:function(){return M},zz:function(){return P}});var f=s(4600),a=s(8133),L=s(1359),U=s(5178),b=s(796),_=s(2416),W=s(1421),m=s.n(W),g=s(3024),c=s.n(g),$="Commits will not pick up the evidence";function M(v){try{if(!(0,U.AN)(v))return;const{changes:d,warnings:h}=P(v,{mayEditCommitted:!1});for(const u of d)u.apply();return h[0]}catch(d){return`${$}: ${(0,_.WE)(d)}`}}function P(v,{mayEditCommitted:d}){const h=(0,a.L9)(v.root);if(!h)return L.eo;const u=[],w=[],S=(0,a.lC)(process.execPath,(0,f.YM)());if(!(((0,b.Ok)()||v.isSandboxed)&&(0,g.existsSync)(h.launcher))&&(0,a.Uq)(h.launcher)!==Buffer.from(S).toString("latin1")){const O=()=>(0,a.lF)(h.launcher,Buffer.from(S));u.push({file:h.launcher,does:"tell the git hooks where Taskfence is",apply:O})}u.push(...(0,a.W_)(h));for(const O of h.hooks.filter(A=>!(0,a.Yg)(A.file))){const A=(0,a.wJ)(O,d);typeof A!="string"?u.push(A):O.event==="pre-commit"&&w.push(`${$}: ${A}`)}return{changes:u,warnings:w}}function T(v){const d=(0,a.L9)(v.root);if(!d)return L.eo;const h=d.hooks.filter(({place:u})=>u!=="shared").flatMap(u=>[u,{...u,file:(0,a.SI)(u.file)}]).flatMap(a.Jk);if((0,g.existsSync)(d.launcher)){const u=()=>(0,g.rmSync)(d.launcher);h.push({file:d.launcher,does:"remove it",apply:u})}return{changes:h,warnings:[]}}function R(v){const d=(0,a.L9)(v.root),h=d?.hooks.find(({event:O})=>O==="pre-commit");if(!d||!h)return"This is not a git repository.";if(!(0,a.Yg)(h.file))return`${h.file} does not run Taskfence.`;const u=(0,g.existsSync)(d.launcher)?(0,g.readFileSync)(d.launcher,"utf8"):"",w=(0,a.lW)(u,"bundle");if(w===void 0||!(0,g.existsSync)(w))return"The git hook does not know where Taskfence is.";const S=(0,a.lW)(u,"node")??"node",K=O=>(0,W.spawnSync)(O,["--version"],{timeout:1e4}).status===0;return[S,"node"].some(K)?void 0:`The git hook's Node, ${S}, does not start, nor does one on PATH.`}}),2983:(function(H,I,s){s.d(I,{DV:function(){return re},Hl:function(){return z},Kx:function(){return x},Wg:function(){return ne},be:function(){return J},dS:function(){return q},gb:function(){return V},xg:function(){return ie}});var f=s(7589),a=s(6219),L=s(2322),U=s(9788),b=s(6109),_=s(1359),W=s(5178),m=s(5069),g=s(2416),c=s(6760),$=s.n(c),M=s(9370),P=e=>({own:e}),T=e=>e.includes(`\r
`)?`\r
`:`
`,R=(e,n,t)=>e.slice(0,n)+t.replaceAll(`
`,T(e))+e.slice(n);function v(e,n,...t){const r=n===0||e[n-1]===`
`?"":`
`;return R(e,n,`${r}${t.join(`
`)}
`)}function d(e,n){return t=>{const r=[],i=(0,M.qg)(t,r,{allowTrailingComma:!0});if(r.length>0||!(i instanceof Object)||Array.isArray(i))return{own:t};const o=Reflect.get(i,e)??[];return{own:JSON.stringify(o),edited:Array.isArray(o)?(0,b.K)(t,[e,-1],n):void 0}}}function h(e,n,t){return r=>{const i=new RegExp(String.raw`^\[${e}\].*(\r?\n)?`,"m").exec(r);if(!i)return;const o=i.index+i[0].length,[l=""]=r.slice(o).split(/^\[/m,1),p=new RegExp(String.raw`^[ \t]*${n}[ \t]*[=:][ \t]*`,"m").exec(l),E=p?R(r,o+p.index+p[0].length,`${t},`):v(r,o,`${n} = ${t}`);return{own:l.replace(/^\s*[#;].*/gm,""),edited:E}}}function u(e,n,t,r){const i=[...e,...n.slice(0,-1)],o=`${n.at(-1)} = ${r==="list"?`["${t}"]`:`"${t}"`}`;return l=>{const p=(0,f.D7)(l),E=p.filter(y=>w(y.path,e));if(E.length===0&&e.length>0)return;const C=E.map(({value:y})=>y??"").join(`
`),D=(0,f.mh)(p,...e,...n);if(D){const y=/^[^=]*=\s*(\[|"(?!"")|'(?!''))/.exec(l.slice(D.start,D.end));return y?{own:C,edited:R(l,D.start+y[0].length,y[1]==="["?`"${t}", `:`${t},`)}:{own:C}}const k=(0,f.mh)(p,...i);return k&&k.value===void 0?{own:C,edited:v(l,k.end,o)}:p.some(y=>y.value!==void 0&&y.table.length<i.length&&(w(y.path,i)||w(i,y.path)))?{own:C}:{own:C,edited:v(l,l.length,"",`[${i.join(".")}]`,o)}}}var w=(e,n)=>n.every((t,r)=>e[r]===t);function S(e,n){return t=>{const{contents:r,errors:i}=(0,L.Tp)(t);if(i.length>0||!(0,L.jh)(r)||r.flow)return{own:""};const o=r.get(e,!0);if(o===void 0){const k=r.range[0],N=t.slice(t.lastIndexOf(`
`,k)+1,k);return{own:"",edited:R(t,k,`${e}: ${n}
${N}`)}}if(!(0,L.jn)(o)||typeof o.value!="string"||!o.range)return{own:""};const[l,p]=o.range,E=o.value;if(o.type==="PLAIN")return{own:E,edited:R(t,p,`|${n}`)};if(o.type==="QUOTE_SINGLE")return{own:E,edited:R(t,p-1,`|${n}`)};if(o.type==="QUOTE_DOUBLE")return{own:E,edited:R(t,p-1,`|${n.replaceAll("\\","\\\\")}`)};const C=E.startsWith("(?x)")&&(o.type==="BLOCK_LITERAL"||!E.includes("#")),D=/\n( +)\S/.exec(t.slice(l,p))?.[1];return C&&D?{own:E,edited:v(t,p,`${D}|${n}`)}:{own:E}}}var K=".pre-commit-config.yaml",O=`^\\${m.uf}/`,A=`${m.uf}/**`,G=`*${m.uf}/*`,B=(e,n)=>Object.fromEntries(e.split(/\s+/).map(t=>[t,n])),F=(...e)=>u(e,["files","extend-exclude"],m.uf,"list"),Q=[{name:"pre-commit",settings:{[K]:S("exclude",O)},advice:`${O} to the top-level \`exclude\` in ${K}`},{name:"codespell",settings:{...B(".codespellrc setup.cfg",h("codespell","skip",G)),"pyproject.toml":u(["tool","codespell"],["skip"],G,"string")},call:/\bcodespell\b/,advice:`${G} to \`skip\`, under [codespell] in .codespellrc or wherever it is set`},{name:"typos",settings:{...B("typos.toml _typos.toml .typos.toml",F()),"pyproject.toml":F("tool","typos"),"Cargo.toml":e=>F("workspace","metadata","typos")(e)??F("package","metadata","typos")(e)},call:/crate-ci\/typos|typos-cli|(^|run:|&&|: ")\s*typos( |"|$)/m,advice:`"${m.uf}" to \`extend-exclude\`, under [files] in _typos.toml or wherever it is set`},{name:"cspell",settings:{...B("cspell.json .cspell.json cspell.jsonc .cspell.jsonc cspell.config.json",d("ignorePaths",A)),...B(`cspell.yaml cspell.yml .cspell.yaml .cspell.yml cspell.config.yaml cspell.config.yml cspell.config.js
        cspell.config.cjs cspell.config.mjs`,P)},call:/\bcspell\b/,advice:`"${A}" to \`ignorePaths\` in its settings`},{name:"misspell",settings:{},call:/reviewdog\/action-misspell|\bmisspell -/,advice:`an exclusion of ${m.uf} to the step that runs it`},{name:"check-spelling",settings:{".github/actions/spelling/excludes.txt":P},call:/check-spelling\/check-spelling/,advice:`the line ${O} to .github/actions/spelling/excludes.txt`},{name:"editorconfig-checker",settings:B(".editorconfig-checker.json .ecrc",d("Exclude",`\\${m.uf}/`)),call:/\beditorconfig-checker\b/,advice:`"${m.uf}/" to \`Exclude\` in .editorconfig-checker.json`},{name:"MegaLinter",settings:{".mega-linter.yml":P},call:/oxsecurity\/megalinter/,advice:`\\${m.uf}/ to \`FILTER_REGEX_EXCLUDE\` in .mega-linter.yml`},{name:"Super-Linter",settings:{},call:/\/super-linter(\/slim)?@/,advice:`\\${m.uf}/ to \`FILTER_REGEX_EXCLUDE\` in the step that runs it`},{name:"REUSE",settings:B("REUSE.toml .reuse/dep5",P),call:/fsfe\/reuse-(action|tool)|\breuse lint\b/,walks:!0,advice:`an annotation with \`path = "${A}"\` to REUSE.toml`},{name:"detect-secrets",settings:{".secrets.baseline":P},advice:`--exclude-files '${O}' to \`detect-secrets scan --baseline .secrets.baseline\`, and run that`}],X=".github/workflows",Z=".gitlab-ci.yml .husky/pre-commit lefthook.yml .lintstagedrc .lintstagedrc.json package.json Makefile justfile tox.ini",Y=e=>/\.\]?taskfence/.test(e);function z({root:e}){const n=l=>(0,g.CD)(()=>(0,_.yR)((0,c.join)(e,l))),r=[...(0,U.s9)((0,c.join)(e,X)).map(({name:l})=>`${X}/${l}`),...Z.split(" ")].flatMap(l=>n(l)??[]),i=new Map,o=[];for(const l of Q){const{name:p,call:E,walks:C}=l,D=ee(l,j=>i.get(j)?.text??n(j));if(D.some(({own:j})=>Y(j)))continue;const k=D.length===1?D[0]:void 0;if(k?.edited!==void 0&&(0,W.nx)(e,(0,W.Ye)((0,c.join)(e,k.path)))!==void 0){const{path:j,edited:ce}=k;i.set(j,{path:j,text:ce,names:[...i.get(j)?.names??[],p]});continue}const N=r.filter(j=>E?.test(j));(D.length>0||N.length>0||C&&E?.test(n(K)??""))&&!N.some(Y)&&o.push({name:p,remedy:`Add ${l.advice}.`})}return{edits:[...i.values()],advice:o}}function ee({settings:e},n){return Object.entries(e).flatMap(([t,r])=>{const i=n(t),o=i===void 0?void 0:r(i);return o?[{...o,path:t}]:[]})}var V=e=>`${e.join(" and ")} may flag or rewrite the evidence in ${m.uf}.`;function ne(e){const{edits:n,advice:t}=z(e);return{changes:n.flatMap(({path:i,text:o,names:l})=>(0,_.dV)((0,c.join)(e.root,i),o,`keep ${l.join(" and ")} off the evidence`).changes),warnings:t.map(({name:i,remedy:o})=>`${V([i])} ${o}`)}}var te=`name: Taskfence accept

# Starts the check again for \`/taskfence approve\` and \`/taskfence accept\`, on a pull request or on an issue.
on:
  issue_comment:
    types: [created, edited, deleted] # editing or deleting the comment withdraws it

permissions:
  actions: write
  pull-requests: read

jobs:
  rerun:
    # A mistyped command starts the check too, so that the report can say what is wrong with it.
    # The report itself holds commands, and must not set off another run.
    if: >-
      (!github.event.issue.pull_request || github.event.issue.state == 'open') &&
      github.event.comment.user.type == 'User' &&
      (startsWith(github.event.comment.body, '/task') ||
      startsWith(github.event.changes.body.from, '/task') ||
      (contains(github.event.comment.body, '/taskfence ') &&
      !startsWith(github.event.comment.body, '<!-- taskfence:report')) ||
      (contains(github.event.changes.body.from, '/taskfence ') &&
      !startsWith(github.event.changes.body.from, '<!-- taskfence:report')))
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
          ON_ISSUE: \${{ !github.event.issue.pull_request }}
          WRITER: \${{ github.event.comment.user.login }}
          WORKFLOW: taskfence.yml
        run: |
          shopt -s inherit_errexit
          api() {
            curl --fail --silent --show-error --retry 2 --header "Authorization: Bearer $TOKEN" \\
              "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/$1" "\${@:2}"
          }
          # The open pull requests whose description refers to the issue.
          linked() {
            for ((page = 1; ; page++)); do
              listed=$(api "pulls?state=open&per_page=100&page=$page")
              jq '.[] | select(.body // "" | test("(#|GH-|/issues/)0*\\(env.NUMBER)(?![0-9])"; "i"))' <<< "$listed"
              [ "$(jq length <<< "$listed")" = 100 ] || break
            done
          }
          rerun() {
            run=$(api "actions/workflows/$WORKFLOW/runs?$2" | jq '
              first(.workflow_runs[] | select((.event | startswith("pull_request")) and .conclusion != "action_required")).id')
            if [ -z "$run" ]; then
              echo "$WORKFLOW has not run on the newest commit of pull request $1. Approve its run, or push to it."
              exit 1
            fi
            # A run that is under way cannot be started again, and may have read the comments already.
            while status=$(api "actions/runs/$run" | jq -r .status) && [ "$status" != completed ]; do sleep 5; done
            api "actions/runs/$run/rerun" --request POST > /dev/null
            echo "Started the check of pull request $1 again."
          }

          permission=$(api "collaborators/$WRITER/permission" | jq -r .permission)
          if [ "$permission" != admin ] && [ "$permission" != write ]; then
            echo "Only someone with write access can approve or accept."
            exit 0
          fi
          if [ "$ON_ISSUE" = true ]; then pulls=$(linked); else pulls=$(api "pulls/$NUMBER"); fi
          heads=$(jq -r '@uri "\\(.number) head_sha=\\(.head.sha)&branch=\\(.head.ref)"' <<< "$pulls" | sort -u)
          if [ -z "$heads" ]; then
            echo "No open pull request refers to this issue."
            exit 0
          fi
          # Side by side, so that one which fails or has to wait does not hold up the others.
          started=()
          while read -r pull query; do
            rerun "$pull" "$query" &
            started+=($!)
          done <<< "$heads"
          failed=0
          for job in "\${started[@]}"; do wait "$job" || failed=1; done
          exit "$failed"
`,x="OWNER/taskfence@v0",q=`${a.XC} names the placeholder ${x}, and cannot run until it is replaced.`,J="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",se=e=>`name: Taskfence

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # edited: the base branch was changed
  merge_group:

permissions:
  contents: read
  issues: read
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
`;function oe(e){const n=/^\w[\w.-]*(?:\/[\w.-]+)+@([\w./-]+)$/.exec(e)?.[1];if(n===void 0)throw new g.z7("usage",`"${e}" does not name an Action.`,"Give it as owner/repo@ref.");if(/^[0-9a-f]{7,39}$/i.test(n))throw new g.z7("usage",`"${n}" looks like a short commit id, and GitHub runs no Action by one.`,`Give the full id of 40 characters. For a tag or branch of that name, give what \`git rev-parse ${n}^{commit}\` prints.`)}function ie(e,n){n!==void 0&&oe(n);const t=(0,_.g7)(e,a.XC),r=(0,_.yR)(t),i=(r??se(x)).replaceAll(x,n??x);if(n!==void 0&&!i.includes(n))return{..._.eo,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{changes:o}=(0,_.dV)(t,i,r===void 0?"audit each pull request":`use ${n}`);return{changes:o,warnings:i.includes(x)?[`${q} ${J}`]:[]}}function re(e){const n=(0,_.g7)(e,a.sg);return(0,_.dV)(n,(0,_.yR)(n)??te,"re-run the check when someone approves or accepts")}})};
