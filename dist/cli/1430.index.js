"use strict";exports.id=1430,exports.ids=[1430],exports.modules={2322:(function(F,j,t){t.d(j,{HN:function(){return A},Ll:function(){return I},Tp:function(){return m},Vj:function(){return c},YR:function(){return $},jh:function(){return P},jn:function(){return W},oP:function(){return E}});var u;function c(...a){return(u??=require("./yaml.cjs")).isAlias(...a)}function P(...a){return(u??=require("./yaml.cjs")).isMap(...a)}function I(...a){return(u??=require("./yaml.cjs")).isNode(...a)}function W(...a){return(u??=require("./yaml.cjs")).isScalar(...a)}function E(...a){return(u??=require("./yaml.cjs")).isSeq(...a)}function A(...a){return new(u??=require("./yaml.cjs")).LineCounter(...a)}function m(...a){return(u??=require("./yaml.cjs")).parseDocument(...a)}function $(...a){return(u??=require("./yaml.cjs")).visit(...a)}}),941:(function(F,j,t){t.d(j,{W:function(){return K},t:function(){return a}});var u=t(8478),c=t(4600),P=t(8340),I=t(8205),W=t(2416),E=t(3024),A=t.n(E),m=t(6760),$=t.n(m);function a(d){const k=[...I.Wq,"all"],D=d.find(f=>!k.includes(f));if(D!==void 0)throw new W.z7("unsupported-host",`The host "${D}" is not supported by this release.`,`Name one of: ${k.join(", ")}.`);return d.length===0?u.kZ.filter((f,h)=>h===0||K(f)):u.kZ.filter(({name:f})=>d.includes("all")||d.includes(f))}function K(d){return(0,E.existsSync)((0,u.Dd)(d,void 0))||(d.isPresent?.()??(b(d.userFolder())||(0,c.jY)(d.name,void 0)))}function b(d){return(0,P.s9)(d).some(k=>k.isDirectory()?b((0,m.join)(d,k.name)):!k.name.startsWith("taskfence"))}}),1004:(function(F,j,t){t.d(j,{Su:function(){return k},_c:function(){return D},y9:function(){return b},zz:function(){return d}});var u=t(4600),c=t(6480),P=t(9833),I=t(4597),W=t(796),E=t(2416),A=t(1421),m=t.n(A),$=t(3024),a=t.n($),K="Commits will not pick up the evidence";function b(f){try{if(!(0,I.AN)(f))return;const{changes:h,warnings:_}=d(f,{mayEditCommitted:!1});for(const p of h)p.apply();return _[0]}catch(h){return`${K}: ${(0,E.WE)(h)}`}}function d(f,{mayEditCommitted:h}){const _=(0,c.L9)(f.root);if(!_)return P.eo;const p=[],C=[],U=(0,c.lC)(process.execPath,(0,u.YM)());if(!(((0,W.Ok)()||f.isSandboxed)&&(0,$.existsSync)(_.launcher))&&(0,c.Uq)(_.launcher)!==Buffer.from(U).toString("latin1")){const O=()=>(0,c.lF)(_.launcher,Buffer.from(U));p.push({file:_.launcher,does:"tell the git hooks where Taskfence is",apply:O})}p.push(...(0,c.W_)(_));for(const O of _.hooks.filter(T=>!(0,c.Yg)(T.file))){const T=(0,c.wJ)(O,h);typeof T!="string"?p.push(T):O.event==="pre-commit"&&C.push(`${K}: ${T}`)}return{changes:p,warnings:C}}function k(f){const h=(0,c.L9)(f.root);if(!h)return P.eo;const _=h.hooks.filter(({place:p})=>p!=="shared").flatMap(p=>[p,{...p,file:(0,c.SI)(p.file)}]).flatMap(c.Jk);if((0,$.existsSync)(h.launcher)){const p=()=>(0,$.rmSync)(h.launcher);_.push({file:h.launcher,does:"remove it",apply:p})}return{changes:_,warnings:[]}}function D(f){const h=(0,c.L9)(f.root),_=h?.hooks.find(({event:O})=>O==="pre-commit");if(!h||!_)return"This is not a git repository.";if(!(0,c.Yg)(_.file))return`${_.file} does not run Taskfence.`;const p=(0,$.existsSync)(h.launcher)?(0,$.readFileSync)(h.launcher,"utf8"):"",C=(0,c.lW)(p,"bundle");if(C===void 0||!(0,$.existsSync)(C))return"The git hook does not know where Taskfence is.";const U=(0,c.lW)(p,"node")??"node",B=O=>(0,A.spawnSync)(O,["--version"],{timeout:1e4}).status===0;return[U,"node"].some(B)?void 0:`The git hook's Node, ${U}, does not start, nor does one on PATH.`}}),7123:(function(F,j,t){t.d(j,{S2:function(){return P},pL:function(){return u},pn:function(){return c}});var u=["```taskfence-contract","{",'  "version": 2,','  "change": ["src/cart.ts", "src/pricing/**"],','  "leaveAlone": ["src/pricing/legacy/**"],','  "checks": ["npm test"]',"}","```"],c=["A correct block:",...u],P=`"change" lists every file that the work will create, edit or delete, from the project's root. Only * and ** are special. Optional: "leaveAlone" lists what must not change, and "checks" the commands that test the work. Other commands need no listing.`}),1729:(function(F,j,t){t.d(j,{DV:function(){return re},Hl:function(){return X},Kx:function(){return x},Wg:function(){return ne},be:function(){return V},dS:function(){return Y},gb:function(){return z},xg:function(){return ie}});var u=t(8478),c=t(3433),P=t(2322),I=t(8340),W=t(6109),E=t(9833),A=t(4597),m=t(8468),$=t(2416),a=t(6760),K=t.n(a),b=t(9370),d=e=>({own:e}),k=e=>e.includes(`\r
`)?`\r
`:`
`,D=(e,n,s)=>e.slice(0,n)+s.replaceAll(`
`,k(e))+e.slice(n);function f(e,n,...s){const r=n===0||e[n-1]===`
`?"":`
`;return D(e,n,`${r}${s.join(`
`)}
`)}function h(e,n){return s=>{const r=[],i=(0,b.qg)(s,r,{allowTrailingComma:!0});if(r.length>0||!(i instanceof Object)||Array.isArray(i))return{own:s};const o=Reflect.get(i,e)??[];return{own:JSON.stringify(o),edited:Array.isArray(o)?(0,W.K)(s,[e,-1],n):void 0}}}function _(e,n,s){return r=>{const i=new RegExp(String.raw`^\[${e}\].*(\r?\n)?`,"m").exec(r);if(!i)return;const o=i.index+i[0].length,[l=""]=r.slice(o).split(/^\[/m,1),g=new RegExp(String.raw`^[ \t]*${n}[ \t]*[=:][ \t]*`,"m").exec(l),v=g?D(r,o+g.index+g[0].length,`${s},`):f(r,o,`${n} = ${s}`);return{own:l.replace(/^\s*[#;].*/gm,""),edited:v}}}function p(e,n,s,r){const i=[...e,...n.slice(0,-1)],o=`${n.at(-1)} = ${r==="list"?`["${s}"]`:`"${s}"`}`;return l=>{const g=(0,u.D7)(l),v=g.filter(y=>C(y.path,e));if(v.length===0&&e.length>0)return;const w=v.map(({value:y})=>y??"").join(`
`),M=(0,u.mh)(g,...e,...n);if(M){const y=/^[^=]*=\s*(\[|"(?!"")|'(?!''))/.exec(l.slice(M.start,M.end));return y?{own:w,edited:D(l,M.start+y[0].length,y[1]==="["?`"${s}", `:`${s},`)}:{own:w}}const R=(0,u.mh)(g,...i);return R&&R.value===void 0?{own:w,edited:f(l,R.end,o)}:g.some(y=>y.value!==void 0&&y.table.length<i.length&&(C(y.path,i)||C(i,y.path)))?{own:w}:{own:w,edited:f(l,l.length,"",`[${i.join(".")}]`,o)}}}var C=(e,n)=>n.every((s,r)=>e[r]===s);function U(e,n){return s=>{const{contents:r,errors:i}=(0,P.Tp)(s);if(i.length>0||!(0,P.jh)(r)||r.flow)return{own:""};const o=r.get(e,!0);if(o===void 0){const R=r.range[0],N=s.slice(s.lastIndexOf(`
`,R)+1,R);return{own:"",edited:D(s,R,`${e}: ${n}
${N}`)}}if(!(0,P.jn)(o)||typeof o.value!="string"||!o.range)return{own:""};const[l,g]=o.range,v=o.value;if(o.type==="PLAIN")return{own:v,edited:D(s,g,`|${n}`)};if(o.type==="QUOTE_SINGLE")return{own:v,edited:D(s,g-1,`|${n}`)};if(o.type==="QUOTE_DOUBLE")return{own:v,edited:D(s,g-1,`|${n.replaceAll("\\","\\\\")}`)};const w=v.startsWith("(?x)")&&(o.type==="BLOCK_LITERAL"||!v.includes("#")),M=/\n( +)\S/.exec(s.slice(l,g))?.[1];return w&&M?{own:v,edited:f(s,g,`${M}|${n}`)}:{own:v}}}var B=".pre-commit-config.yaml",O=`^\\${m.uf}/`,T=`${m.uf}/**`,G=`*${m.uf}/*`,S=(e,n)=>Object.fromEntries(e.split(/\s+/).map(s=>[s,n])),H=(...e)=>p(e,["files","extend-exclude"],m.uf,"list"),Z=[{name:"pre-commit",settings:{[B]:U("exclude",O)},advice:`${O} to the top-level \`exclude\` in ${B}`},{name:"codespell",settings:{...S(".codespellrc setup.cfg",_("codespell","skip",G)),"pyproject.toml":p(["tool","codespell"],["skip"],G,"string")},call:/\bcodespell\b/,advice:`${G} to \`skip\`, under [codespell] in .codespellrc or wherever it is set`},{name:"typos",settings:{...S("typos.toml _typos.toml .typos.toml",H()),"pyproject.toml":H("tool","typos"),"Cargo.toml":e=>H("workspace","metadata","typos")(e)??H("package","metadata","typos")(e)},call:/crate-ci\/typos|typos-cli|(^|run:|&&|: ")\s*typos( |"|$)/m,advice:`"${m.uf}" to \`extend-exclude\`, under [files] in _typos.toml or wherever it is set`},{name:"cspell",settings:{...S("cspell.json .cspell.json cspell.jsonc .cspell.jsonc cspell.config.json",h("ignorePaths",T)),...S(`cspell.yaml cspell.yml .cspell.yaml .cspell.yml cspell.config.yaml cspell.config.yml cspell.config.js
        cspell.config.cjs cspell.config.mjs`,d)},call:/\bcspell\b/,advice:`"${T}" to \`ignorePaths\` in its settings`},{name:"misspell",settings:{},call:/reviewdog\/action-misspell|\bmisspell -/,advice:`an exclusion of ${m.uf} to the step that runs it`},{name:"check-spelling",settings:{".github/actions/spelling/excludes.txt":d},call:/check-spelling\/check-spelling/,advice:`the line ${O} to .github/actions/spelling/excludes.txt`},{name:"editorconfig-checker",settings:S(".editorconfig-checker.json .ecrc",h("Exclude",`\\${m.uf}/`)),call:/\beditorconfig-checker\b/,advice:`"${m.uf}/" to \`Exclude\` in .editorconfig-checker.json`},{name:"MegaLinter",settings:{".mega-linter.yml":d},call:/oxsecurity\/megalinter/,advice:`\\${m.uf}/ to \`FILTER_REGEX_EXCLUDE\` in .mega-linter.yml`},{name:"Super-Linter",settings:{},call:/\/super-linter(\/slim)?@/,advice:`\\${m.uf}/ to \`FILTER_REGEX_EXCLUDE\` in the step that runs it`},{name:"REUSE",settings:S("REUSE.toml .reuse/dep5",d),call:/fsfe\/reuse-(action|tool)|\breuse lint\b/,walks:!0,advice:`an annotation with \`path = "${T}"\` to REUSE.toml`},{name:"detect-secrets",settings:{".secrets.baseline":d},advice:`--exclude-files '${O}' to \`detect-secrets scan --baseline .secrets.baseline\`, and run that`}],Q=".github/workflows",q=".gitlab-ci.yml .husky/pre-commit lefthook.yml .lintstagedrc .lintstagedrc.json package.json Makefile justfile tox.ini",J=e=>/\.\]?taskfence/.test(e);function X({root:e}){const n=l=>(0,$.CD)(()=>(0,E.yR)((0,a.join)(e,l))),r=[...(0,I.s9)((0,a.join)(e,Q)).map(({name:l})=>`${Q}/${l}`),...q.split(" ")].flatMap(l=>n(l)??[]),i=new Map,o=[];for(const l of Z){const{name:g,call:v,walks:w}=l,M=ee(l,L=>i.get(L)?.text??n(L));if(M.some(({own:L})=>J(L)))continue;const R=M.length===1?M[0]:void 0;if(R?.edited!==void 0&&(0,A.nx)(e,(0,A.Ye)((0,a.join)(e,R.path)))!==void 0){const{path:L,edited:ce}=R;i.set(L,{path:L,text:ce,names:[...i.get(L)?.names??[],g]});continue}const N=r.filter(L=>v?.test(L));(M.length>0||N.length>0||w&&v?.test(n(B)??""))&&!N.some(J)&&o.push({name:g,remedy:`Add ${l.advice}.`})}return{edits:[...i.values()],advice:o}}function ee({settings:e},n){return Object.entries(e).flatMap(([s,r])=>{const i=n(s),o=i===void 0?void 0:r(i);return o?[{...o,path:s}]:[]})}var z=e=>`${e.join(" and ")} may flag or rewrite the evidence in ${m.uf}.`;function ne(e){const{edits:n,advice:s}=X(e);return{changes:n.flatMap(({path:i,text:o,names:l})=>(0,E.dV)((0,a.join)(e.root,i),o,`keep ${l.join(" and ")} off the evidence`).changes),warnings:s.map(({name:i,remedy:o})=>`${z([i])} ${o}`)}}var te=`name: Taskfence accept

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
`,x="OWNER/taskfence@v0",Y=`${c.XC} names the placeholder ${x}, and cannot run until it is replaced.`,V="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",se=e=>`name: Taskfence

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
`;function oe(e){const n=/^\w[\w.-]*(?:\/[\w.-]+)+@([\w./-]+)$/.exec(e)?.[1];if(n===void 0)throw new $.z7("usage",`"${e}" does not name an Action.`,"Give it as owner/repo@ref.");if(/^[0-9a-f]{7,39}$/i.test(n))throw new $.z7("usage",`"${n}" looks like a short commit id, and GitHub runs no Action by one.`,`Give the full id of 40 characters. For a tag or branch of that name, give what \`git rev-parse ${n}^{commit}\` prints.`)}function ie(e,n){n!==void 0&&oe(n);const s=(0,E.g7)(e,c.XC),r=(0,E.yR)(s),i=(r??se(x)).replaceAll(x,n??x);if(n!==void 0&&!i.includes(n))return{...E.eo,warnings:[`${c.XC} names another Action, and was left as it is.`]};const{changes:o}=(0,E.dV)(s,i,r===void 0?"audit each pull request":`use ${n}`);return{changes:o,warnings:i.includes(x)?[`${Y} ${V}`]:[]}}function re(e){const n=(0,E.g7)(e,c.sg);return(0,E.dV)(n,(0,E.yR)(n)??te,"re-run the check when someone approves or accepts")}})};
