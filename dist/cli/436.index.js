"use strict";exports.id=436,exports.ids=[436],exports.modules={3168:(function(J,K,o){o.d(K,{W:function(){return x},t:function(){return F}});var n=o(108),a=o(7422),I=o(339),S=o(7579),P=o(2946),T=o(495),g=o(3024),E=o.n(g),R=o(6760),h=o.n(R);function F(M){const p=[...P.Wq,"all"],m=M.find(f=>!p.includes(f));if(m!==void 0)throw new T.z7("unsupported-host",`The host "${m}" is not supported by this release.`,`Name one of: ${p.join(", ")}.`);return M.length===0?n.k.filter((f,v)=>v===0||x(f)):n.k.filter(({name:f})=>M.includes("all")||M.includes(f))}function x(M){return(0,g.existsSync)((0,a.Dd)(M,void 0))||(M.isPresent?.()??(C(M.userFolder())||(0,I.jY)(M.name,void 0)))}function C(M){return(0,S.s9)(M).some(p=>p.isDirectory()?C((0,R.join)(M,p.name)):!p.name.startsWith("taskfence"))}}),2322:(function(J,K,o){o.d(K,{HN:function(){return g},Ll:function(){return S},Tp:function(){return E},Vj:function(){return a},YR:function(){return R},jh:function(){return I},jn:function(){return P},oP:function(){return T}});var n;function a(...h){return(n??=require("./yaml.cjs")).isAlias(...h)}function I(...h){return(n??=require("./yaml.cjs")).isMap(...h)}function S(...h){return(n??=require("./yaml.cjs")).isNode(...h)}function P(...h){return(n??=require("./yaml.cjs")).isScalar(...h)}function T(...h){return(n??=require("./yaml.cjs")).isSeq(...h)}function g(...h){return new(n??=require("./yaml.cjs")).LineCounter(...h)}function E(...h){return(n??=require("./yaml.cjs")).parseDocument(...h)}function R(...h){return(n??=require("./yaml.cjs")).visit(...h)}}),2585:(function(J,K,o){o.d(K,{DV:function(){return k},Hl:function(){return te},Kx:function(){return H},Wg:function(){return q},be:function(){return e},dS:function(){return se},gb:function(){return ne},xg:function(){return d}});var n=o(7422),a=o(4702),I=o(6109),S=o(2322),P=o(1304),T=o(7579),g=o(2275),E=o(2946),R=o(495),h=o(6760),F=o.n(h),x=o(9370),C=t=>({own:t}),M=t=>t.includes(`\r
`)?`\r
`:`
`,p=(t,s,r)=>t.slice(0,s)+r.replaceAll(`
`,M(t))+t.slice(s);function m(t,s,...r){const _=s===0||t[s-1]===`
`?"":`
`;return p(t,s,`${_}${r.join(`
`)}
`)}function f(t,s){return r=>{const _=[],l=(0,x.qg)(r,_,{allowTrailingComma:!0});if(_.length>0||!(l instanceof Object)||Array.isArray(l))return{own:r};const u=Reflect.get(l,t)??[];return{own:JSON.stringify(u),edited:Array.isArray(u)?(0,I.K)(r,[t,-1],s):void 0}}}function v(t,s,r){return _=>{const l=new RegExp(String.raw`^\[${t}\].*(\r?\n)?`,"m").exec(_);if(!l)return;const u=l.index+l[0].length,[O=""]=_.slice(u).split(/^\[/m,1),D=new RegExp(String.raw`^[ \t]*${s}[ \t]*[=:][ \t]*`,"m").exec(O),y=D?p(_,u+D.index+D[0].length,`${r},`):m(_,u,`${s} = ${r}`);return{own:O.replace(/^\s*[#;].*/gm,""),edited:y}}}function w(t,s,r,_){const l=[...t,...s.slice(0,-1)],u=`${s.at(-1)} = ${_==="list"?`["${r}"]`:`"${r}"`}`;return O=>{const D=(0,n.D7)(O),y=D.filter(L=>U(L.path,t));if(y.length===0&&t.length>0)return;const B=y.map(({value:L})=>L??"").join(`
`),j=(0,n.mh)(D,...t,...s);if(j){const L=/^[^=]*=\s*(\[|"(?!"")|'(?!''))/.exec(O.slice(j.start,j.end));return L?{own:B,edited:p(O,j.start+L[0].length,L[1]==="["?`"${r}", `:`${r},`)}:{own:B}}const W=(0,n.mh)(D,...l);return W&&W.value===void 0?{own:B,edited:m(O,W.end,u)}:D.some(L=>L.value!==void 0&&L.table.length<l.length&&(U(L.path,l)||U(l,L.path)))?{own:B}:{own:B,edited:m(O,O.length,"",`[${l.join(".")}]`,u)}}}var U=(t,s)=>s.every((r,_)=>t[_]===r);function V(t,s){return r=>{const{contents:_,errors:l}=(0,S.Tp)(r);if(l.length>0||!(0,S.jh)(_)||_.flow)return{own:""};const u=_.get(t,!0);if(u===void 0){const W=_.range[0],z=r.slice(r.lastIndexOf(`
`,W)+1,W);return{own:"",edited:p(r,W,`${t}: ${s}
${z}`)}}if(!(0,S.jn)(u)||typeof u.value!="string"||!u.range)return{own:""};const[O,D]=u.range,y=u.value;if(u.type==="PLAIN")return{own:y,edited:p(r,D,`|${s}`)};if(u.type==="QUOTE_SINGLE")return{own:y,edited:p(r,D-1,`|${s}`)};if(u.type==="QUOTE_DOUBLE")return{own:y,edited:p(r,D-1,`|${s.replaceAll("\\","\\\\")}`)};const B=y.startsWith("(?x)")&&(u.type==="BLOCK_LITERAL"||!y.includes("#")),j=/\n( +)\S/.exec(r.slice(O,D))?.[1];return B&&j?{own:y,edited:m(r,D,`${j}|${s}`)}:{own:y}}}var $=".pre-commit-config.yaml",A=`^\\${E.uf}/`,X=`${E.uf}/**`,G=`*${E.uf}/*`,N=(t,s)=>Object.fromEntries(t.split(/\s+/).map(r=>[r,s])),Q=(...t)=>w(t,["files","extend-exclude"],E.uf,"list"),Y=[{name:"pre-commit",settings:{[$]:V("exclude",A)},advice:`${A} to the top-level \`exclude\` in ${$}`},{name:"codespell",settings:{...N(".codespellrc setup.cfg",v("codespell","skip",G)),"pyproject.toml":w(["tool","codespell"],["skip"],G,"string")},call:/\bcodespell\b/,advice:`${G} to \`skip\`, under [codespell] in .codespellrc or wherever it is set`},{name:"typos",settings:{...N("typos.toml _typos.toml .typos.toml",Q()),"pyproject.toml":Q("tool","typos"),"Cargo.toml":t=>Q("workspace","metadata","typos")(t)??Q("package","metadata","typos")(t)},call:/crate-ci\/typos|typos-cli|(^|run:|&&|: ")\s*typos( |"|$)/m,advice:`"${E.uf}" to \`extend-exclude\`, under [files] in _typos.toml or wherever it is set`},{name:"cspell",settings:{...N("cspell.json .cspell.json cspell.jsonc .cspell.jsonc cspell.config.json",f("ignorePaths",X)),...N(`cspell.yaml cspell.yml .cspell.yaml .cspell.yml cspell.config.yaml cspell.config.yml cspell.config.js
        cspell.config.cjs cspell.config.mjs`,C)},call:/\bcspell\b/,advice:`"${X}" to \`ignorePaths\` in its settings`},{name:"misspell",settings:{},call:/reviewdog\/action-misspell|\bmisspell -/,advice:`an exclusion of ${E.uf} to the step that runs it`},{name:"check-spelling",settings:{".github/actions/spelling/excludes.txt":C},call:/check-spelling\/check-spelling/,advice:`the line ${A} to .github/actions/spelling/excludes.txt`},{name:"editorconfig-checker",settings:N(".editorconfig-checker.json .ecrc",f("Exclude",`\\${E.uf}/`)),call:/\beditorconfig-checker\b/,advice:`"${E.uf}/" to \`Exclude\` in .editorconfig-checker.json`},{name:"MegaLinter",settings:{".mega-linter.yml":C},call:/oxsecurity\/megalinter/,advice:`\\${E.uf}/ to \`FILTER_REGEX_EXCLUDE\` in .mega-linter.yml`},{name:"Super-Linter",settings:{},call:/\/super-linter(\/slim)?@/,advice:`\\${E.uf}/ to \`FILTER_REGEX_EXCLUDE\` in the step that runs it`},{name:"REUSE",settings:N("REUSE.toml .reuse/dep5",C),call:/fsfe\/reuse-(action|tool)|\breuse lint\b/,walks:!0,advice:`an annotation with \`path = "${X}"\` to REUSE.toml`},{name:"detect-secrets",settings:{".secrets.baseline":C},advice:`--exclude-files '${A}' to \`detect-secrets scan --baseline .secrets.baseline\`, and run that`}],Z=".github/workflows",oe=".gitlab-ci.yml .husky/pre-commit lefthook.yml .lintstagedrc .lintstagedrc.json package.json Makefile justfile tox.ini",ee=t=>/\.\]?taskfence/.test(t);function te({root:t}){const s=O=>(0,R.CD)(()=>(0,P.yR)((0,h.join)(t,O))),_=[...(0,T.s9)((0,h.join)(t,Z)).map(({name:O})=>`${Z}/${O}`),...oe.split(" ")].flatMap(O=>s(O)??[]),l=new Map,u=[];for(const O of Y){const{name:D,call:y,walks:B}=O,j=ie(O,b=>l.get(b)?.text??s(b));if(j.some(({own:b})=>ee(b)))continue;const W=j.length===1?j[0]:void 0;if(W?.edited!==void 0&&(0,g.nx)(t,(0,g.Ye)((0,h.join)(t,W.path)))!==void 0){const{path:b,edited:ae}=W;l.set(b,{path:b,text:ae,names:[...l.get(b)?.names??[],D]});continue}const z=_.filter(b=>y?.test(b));(j.length>0||z.length>0||B&&y?.test(s($)??""))&&!z.some(ee)&&u.push({name:D,remedy:`Add ${O.advice}.`})}return{edits:[...l.values()],advice:u}}function ie({settings:t},s){return Object.entries(t).flatMap(([r,_])=>{const l=s(r),u=l===void 0?void 0:_(l);return u?[{...u,path:r}]:[]})}var ne=t=>`${t.join(" and ")} may flag or rewrite the evidence in ${E.uf}.`;function q(t){const{edits:s,advice:r}=te(t);return{changes:s.flatMap(({path:l,text:u,names:O})=>(0,P.dV)((0,h.join)(t.root,l),u,`keep ${O.join(" and ")} off the evidence`).changes),warnings:r.map(({name:l,remedy:u})=>`${ne([l])} ${u}`)}}var re=`name: Taskfence accept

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
`,H="OWNER/taskfence@v0",se=`${a.XC} names the placeholder ${H}, and cannot run until it is replaced.`,e="Run `taskfence init --action <owner/repo@ref>` with the Action's repository.",i=t=>`name: Taskfence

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
      - uses: ${t}
`;function c(t){const s=/^\w[\w.-]*(?:\/[\w.-]+)+@([\w./-]+)$/.exec(t)?.[1];if(s===void 0)throw new R.z7("usage",`"${t}" does not name an Action.`,"Give it as owner/repo@ref.");if(/^[0-9a-f]{7,39}$/i.test(s))throw new R.z7("usage",`"${s}" looks like a short commit id, and GitHub runs no Action by one.`,`Give the full id of 40 characters. For a tag or branch of that name, give what \`git rev-parse ${s}^{commit}\` prints.`)}function d(t,s){s!==void 0&&c(s);const r=(0,P.g7)(t,a.XC),_=(0,P.yR)(r),l=(_??i(H)).replaceAll(H,s??H);if(s!==void 0&&!l.includes(s))return{...P.eo,warnings:[`${a.XC} names another Action, and was left as it is.`]};const{changes:u}=(0,P.dV)(r,l,_===void 0?"audit each pull request":`use ${s}`);return{changes:u,warnings:l.includes(H)?[`${se} ${e}`]:[]}}function k(t){const s=(0,P.g7)(t,a.sg);return(0,P.dV)(s,(0,P.yR)(s)??re,"re-run the check when someone approves or accepts")}}),9209:(function(J,K,o){o.d(K,{Su:function(){return C},_c:function(){return M},y9:function(){return F},zz:function(){return x}});var n=o(339),a=o(7766),I=o(1304),S=o(4327),P=o(495),T=o(1421),g=o.n(T),E=o(3024),R=o.n(E),h="Commits will not pick up the evidence";function F(p){try{if(!(0,S.AN)(p))return;const{changes:m,warnings:f}=x(p,{mayEditCommitted:!1});for(const v of m)v.apply();return f[0]}catch(m){return`${h}: ${(0,P.WE)(m)}`}}function x(p,{mayEditCommitted:m}){const f=(0,a.L9)(p.root);if(!f)return I.eo;const v=[],w=[],U=(0,a.lC)(process.execPath,(0,n.YM)());if(!(((0,P.Ok)()||p.isSandboxed)&&(0,E.existsSync)(f.launcher))&&(0,a.Uq)(f.launcher)!==Buffer.from(U).toString("latin1")){const $=()=>(0,a.lF)(f.launcher,Buffer.from(U));v.push({file:f.launcher,does:"tell the git hooks where Taskfence is",apply:$})}v.push(...(0,a.W_)(f));for(const $ of f.hooks.filter(A=>!(0,a.Yg)(A.file))){const A=(0,a.wJ)($,m);typeof A!="string"?v.push(A):$.event==="pre-commit"&&w.push(`${h}: ${A}`)}return{changes:v,warnings:w}}function C(p){const m=(0,a.L9)(p.root);if(!m)return I.eo;const f=m.hooks.filter(({place:v})=>v!=="shared").flatMap(v=>[v,{...v,file:(0,a.SI)(v.file)}]).flatMap(a.Jk);if((0,E.existsSync)(m.launcher)){const v=()=>(0,E.rmSync)(m.launcher);f.push({file:m.launcher,does:"remove it",apply:v})}return{changes:f,warnings:[]}}function M(p){const m=(0,a.L9)(p.root),f=m?.hooks.find(({event:$})=>$==="pre-commit");if(!m||!f)return"This is not a git repository.";if(!(0,a.Yg)(f.file))return`${f.file} does not run Taskfence.`;const v=(0,E.existsSync)(m.launcher)?(0,E.readFileSync)(m.launcher,"utf8"):"",w=(0,a.lW)(v,"bundle");if(w===void 0||!(0,E.existsSync)(w))return"The git hook does not know where Taskfence is.";const U=(0,a.lW)(v,"node")??"node",V=$=>(0,T.spawnSync)($,["--version"],{timeout:1e4}).status===0;return[U,"node"].some(V)?void 0:`The git hook's Node, ${U}, does not start, nor does one on PATH.`}}),108:(function(J,K,o){o.d(K,{k:function(){return se}});var n=o(7422),a=o(2699),I=o(1304),S=o(2275),P=o(2946),T=o(495),g=o(6760),E=o.n(g),R=o(3136),h=o.n(R),F=o(3024),x=o.n(F),C=o(9370),M=25,p="read_file view_image list_dir get_errors test_search copilot_getNotebookSummary read_notebook_cell_output",m=`semantic_search file_search grep_search search_workspace_symbols read_project_structure
  get_changed_files get_search_view_results get_vscode_api get_project_setup_info vscode_listCodeUsages list_code_usages
  test_failure testFailure get_terminal_output await_terminal kill_terminal terminal_selection terminal_last_command
  get_task_output fetch_webpage github_repo github_text_search open_browser_page read_page screenshot_page
  manage_todo_list memory resolve_memory_file_uri session_store_sql skill tool_search switch_agent task_complete
  runSubagent search_subagent explore_subagent execution_subagent vscode_askQuestions vscode_reviewPlan
  vscode_get_confirmation vscode_get_confirmation_with_options vscode_get_terminal_confirmation
  create_directory create_new_workspace create_new_jupyter_notebook`,f="runTests run_task run_notebook_cell vscode_renameSymbol",v={cwd:a.Qq,session_id:a.Qq,agent_id:a.Qq,tool_name:a.Qq,tool_use_id:a.Qq,tool_input:a.OA,tool_response:a.Qq},w="The user chose to skip the tool call";function U(e){const i=(0,a.qU)(e,["hook_event_name"],v);if(!i)return;const{tool_name:c,tool_input:d}=i,k=$(i),t=c==="run_in_terminal"&&d.isBackground!==!0&&d.mode!=="async",s=r=>{const _={id:i.tool_use_id,session:i.session_id},l=i.cwd??r.root;return{..._,tool:c??"unnamed",agent:i.agent_id??"main",overlaps:!0,cwd:t&&(0,n.d4)(r,_)||l,action:A(c,d,u=>(0,g.resolve)(l,(0,T.CD)(()=>(0,R.fileURLToPath)(u))??u)),isHostFile:()=>!1}};return{folder:(0,n.Af)(V(d),i.cwd),moment:k,deadline:M,callIn:s,answer(r,_){const l=_();return i.tool_response?.includes(w)&&(0,n.Cj)(r,s(r)),k.at==="before"&&t?(0,n.An)(r,s(r),l):l},reply:r=>Q(i.hook_event_name,r)}}function V({filePath:e,replacements:i,files:c,input:d}){const k=/^\*\*\* \w+ File: (.+)$/m.exec((0,a.Qq)(d)??"")?.[1];return e??(0,a.OA)((0,a.p_)(i)[0]).filePath??(0,a.p_)(c)[0]??k}function $({hook_event_name:e}){return e==="PreToolUse"?{at:"before"}:e==="PostToolUse"?{at:"after",outcome:"ran"}:e==="Stop"?{at:"stop",mayRemind:!0}:e==="SessionStart"?{at:"session"}:{at:e==="UserPromptSubmit"?"prompt":"other"}}function A(e,i,c){const{filePath:d,content:k,oldString:t,newString:s,command:r}=i;return e===void 0?(0,n.gP)("tool name"):e==="create_file"?(0,n.dV)(d,c,{content:k}):e==="replace_string_in_file"?(0,n.dV)(d,c,{old:t,fresh:s}):e==="insert_edit_into_file"||e==="edit_notebook_file"?(0,n.dV)(d,c):e==="multi_replace_string_in_file"?X(i.replacements,c):e==="editFiles"?G((0,a.p_)(i.files),c):e==="apply_patch"?(0,n.FP)(i.input,c):e==="run_in_terminal"?(0,n.yk)(r):e==="create_and_run_task"?(0,n.yk)(N((0,a.OA)(i.task))):e==="send_to_terminal"&&/\S\s+\S/.test((0,a.Qq)(r)??"")?(0,n.yk)(r):e==="send_to_terminal"||(0,n.FB)(f,e)?{kind:"opaque",code:(0,a.Qq)(r)??""}:(0,n.FB)(p,e)?(0,n.hF)([d,i.path,...(0,a.p_)(i.filePaths)],c):(0,n.FB)(m,e)?n.yX:(0,n.fk)(i)}function X(e,i){const c=[...new Set((0,a.p_)(e).map(k=>(0,a.OA)(k).filePath))],d=(0,n.Oc)(e,"oldString","newString");return c.length===1?(0,n.dV)(c[0],i,{several:d}):G(c,i)}var G=(e,i)=>(0,n.Dy)(e.map(c=>({path:(0,a.Qq)(c)??"",effect:"write"})),i);function N({command:e,args:i}){return typeof e=="string"?[e,...(0,a.p_)(i).map(c=>(0,P.r7)(String(c)))].join(" "):void 0}function Q(e,i){const{remind:c,tellPerson:d}=i;return c===void 0?(0,n.$A)(e,i):(0,n.DB)({systemMessage:d,hookSpecificOutput:{hookEventName:e,decision:"block",reason:c}})}function Y(){const e=(0,S.Wx)();return[...[process.env.XDG_CONFIG_HOME||(0,g.join)(e,".config"),(0,g.join)(e,"Library/Application Support")].flatMap(c=>["Code","Code - Insiders"].map(d=>(0,g.join)(c,d,"User"))),...[".vscode-server",".vscode-server-insiders"].map(c=>(0,g.join)(e,c,"data/User"))]}function Z(e){const i={own:[],mixed:[]};for(const c of Y().flatMap(d=>(0,n.XL)((0,g.join)(d,"workspaceStorage")))){const k=(0,n.XL)((0,g.join)(c,"GitHub.copilot-chat/memory-tool/memories")).map(s=>(0,g.join)(s,"plan.md")),t=k.length>0?oe(c):void 0;t===void 0?i.mixed.push(...k):(0,n.UO)(e,t)&&i.own.push(...k)}return i}function oe(e){const{folder:i}=(0,a.OA)((0,T.qF)((0,T.CD)(()=>(0,F.readFileSync)((0,g.join)(e,"workspace.json"),"utf8"))));return(0,T.CD)(()=>(0,R.fileURLToPath)((0,a.Qq)(i)??""))}function ee(e){const i={host:e,command:(c,d)=>(0,n.n2)(e,c,d),isFlat:!0};return{install:c=>(0,n.qq)(i,c),uninstall:c=>(0,n.j)(i,c),check(c){const d=(0,n.A6)(i,c);return d.length>0?[...d,...ne(c)]:[]}}}function te(){return Y().some(e=>(0,F.existsSync)((0,g.join)(e,"globalStorage/github.copilot-chat")))}var ie=[".github/hooks","~/.copilot/hooks"];function ne(e){return[...Y(),...e?[(0,g.join)(e.root,".vscode")]:[]].flatMap(c=>{const d=(0,g.join)(c,"settings.json"),k=(0,a.OA)((0,C.qg)((0,I.yR)(d)??""));if(k["chat.useHooks"]===!1)return(0,n.CC)(`${d} turns every hook off.`,'Remove "chat.useHooks" from it.');const t=ie.find(s=>(0,a.OA)(k["chat.hookFilesLocations"])[s]===!1);return t?(0,n.CC)(`${d} turns the hooks in ${t} off.`,'Remove that from "chat.hookFilesLocations".'):[]})}var q={name:"vscode",title:"VS Code's agent",userFolder:()=>(0,g.join)((0,S.Wx)(),".copilot"),isPresent:te,guarded:[".github/hooks/**"],hooks:{userFile:"hooks/taskfence-vscode.json",projectFile:".github/hooks/taskfence.json",events:["SessionStart","UserPromptSubmit","PreToolUse","PostToolUse","Stop"]},marks:["COPILOT_AGENT"],skipsHooksSilently:!0,isCaller:(e,i)=>(0,n.E3)(e)&&re(e,i),isLike:(e,i)=>"timestamp"in e&&(i===q.name||H(e)),probe:(e,i)=>({timestamp:"",hook_event_name:"PreToolUse",tool_name:"run_in_terminal",tool_input:{command:i},tool_use_id:"probe",cwd:e}),savedPlans:Z,adapter:U,installer:ee};function re(e,i){return"tool_name"in e?"tool_use_id"in e:"stop_reason"in e||"initial_prompt"in e||process.env.COPILOT_PROJECT_DIR?!1:"transcript_path"in e||Object.keys(e)[0]==="timestamp"||i===q.name}function H({transcript_path:e}){return/copilot-chat/i.test(String(e))||"VSCODE_ESM_ENTRYPOINT"in process.env}var se=[n.lx,n.SO,n.kP,n.PI,n.X,n.$o,q,n.Lm,n.eX]})};
