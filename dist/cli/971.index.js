"use strict";exports.id=971,exports.ids=[971],exports.modules={8074:(function(x,T,t){t.d(T,{GV:function(){return a},PS:function(){return L},dV:function(){return j},eo:function(){return i},g7:function(){return m},yR:function(){return h}});var v=t(9808),M=t(7515),U=t(9261),_=t(3024),D=t.n(_),r=t(6760),P=t.n(r);function a(f){return{changes:[...new Map(f.flatMap(({changes:$})=>$).map($=>[`${$.file}\0${$.does}`,$])).values()],warnings:f.flatMap(({warnings:$})=>$)}}var i={changes:[],warnings:[]};function h(f){if(!(0,_.existsSync)(f))return;const O=(0,_.readFileSync)(f);return(0,U.g7)(O,f),O.toString().replace(/^\ufeff/,"")}function m({root:f},O){const $=(0,r.join)(f,O);if((0,M.nx)(f,(0,M.Ye)($))!==void 0)return $;throw new U.z7("outside-project",`${O} leads outside the project, through a link.`,"Replace the link with a plain file or folder, and try again.")}function j(f,O,$){return h(f)===O?i:{changes:[{file:f,does:$,apply:()=>{const S=(0,M.Ye)(f),K=(0,_.statSync)(S,{throwIfNoEntry:!1})?.mode;(0,_.mkdirSync)((0,r.dirname)(S),{recursive:!0}),(0,v.f)(S,O,(0,r.dirname)(S)),K!==void 0&&(0,_.chmodSync)(S,K)}}],warnings:[]}}function L(f,O,$){const k=j(f,O,$);return k.changes.length===0||!/^(\{\s*\})?$/.test(O.trim())||!(0,M._N)(f)?.isFile()?k:{changes:[{file:f,does:$,apply:()=>(0,_.rmSync)(f)}],warnings:[]}}}),6109:(function(x,T,t){t.d(T,{K:function(){return M},y:function(){return U}});var v=t(9370);function M(_,D,r){const P=/^[ \t]+(?=")/m.exec(_)?.[0]??"  ",a=!P.startsWith("	"),i=_.includes(`\r
`)?`\r
`:`
`,h={insertSpaces:a,tabSize:a?P.length:4,eol:i};return(0,v.ct)(_,(0,v.JP)(_,D,r,{formattingOptions:h}))}function U(_,D){const r=(0,v.cZ)(_),P=r&&(0,v.Wc)(r,D),a=P?.parent?.type==="property"?P.parent:P,i=a?.parent?.children;if(!a?.parent||!i)return _;const[h,m]=[i[i.indexOf(a)-1],i[i.indexOf(a)+1]],j=(L,f)=>_.slice(0,L)+_.slice(f);return h?j(h.offset+h.length,a.offset+a.length):m?j(a.offset,m.offset):j(a.parent.offset+1,a.parent.offset+a.parent.length-1)}}),3510:(function(x,T,t){t.d(T,{$6:function(){return O},$t:function(){return B},BC:function(){return s},Fi:function(){return Q},JH:function(){return I},OH:function(){return H},Pj:function(){return en},Tr:function(){return K},ZV:function(){return u},aE:function(){return N},aR:function(){return p},bF:function(){return V},fq:function(){return C},hi:function(){return G},jq:function(){return y},m9:function(){return $},ng:function(){return k},r5:function(){return S},ri:function(){return E},tF:function(){return c},yv:function(){return l}});var v=t(6215),M=t(6109),U=t(8074),_=t(9808),D=t(7515),r=t(2870),P=t(3700),a=t(9261),i=t(6760),h=t.n(i),m=t(3024),j=t.n(m),L=(0,r.YjP)().check((0,r.WN0)(),(0,r.m9B)(1)),f=(0,r.Ikc)({sandbox:(0,r.lqM)((0,r.$8N)(v.G)),ide:(0,r.lqM)(L),allowedDomains:(0,r.lqM)((0,r.YOg)(L)),denyRead:(0,r.lqM)((0,r.YOg)(L))});function O(){if((0,P.Ok)())throw new a.z7("inside-sandbox","Tasks are managed on the host, and this is inside a task's sandbox.","Leave the sandbox, or use another terminal.");const{TASKFENCE_HOME:n,TASK_HOME:e}=process.env;return(0,D.Ye)($(n||e||"~/.taskfence"))}function $(n){return(0,i.resolve)((0,D.up)(n))}var k=()=>(0,i.join)(O(),"config.json");function S(){const n=k(),e=(0,U.yR)(n);if(!e?.trim())return{};const g={code:"invalid-config",name:"the config",schema:f,comments:!0,fields:()=>`The fields are ${Object.keys(f.shape).join(", ")}.`};return(0,r.u0P)(e,{file:n,line:1},g).value}function K(n){const e=k(),o=(0,U.yR)(e),{changes:g}=(0,U.dV)(e,(0,M.K)(o?.trim()?o:`{}
`,["ide"],n),"save the editor");for(const R of g)R.apply()}var F=50,z=63,s=n=>(0,P.sc)(n).slice(0,6);function c(n){const e=n.normalize("NFKD").toLowerCase().replace(new RegExp("(?<=\\p{Script=Latin})\\p{M}+|(?<=\\p{L})['\u2019](?=\\p{L})|\\p{Variation_Selector}","gu"),"").normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);if(!e)return`task-${s(n)}`;const o=[...e.join("-")];return o.length<=F?o.join(""):`${o.slice(0,F-7).join("").replace(/-[^-]{0,15}$/,"")}-${s(o.join(""))}`}function p(n){return n.replace(/\/*(\.git)?\/*$/,"").split(/[/:]/).at(-1)?.replace(/[^\p{L}\p{N}\p{M}._-]+/gu,"-").replace(/^[.-]+/,"")||"repository"}function u({repository:n,name:e,clone:o}){return`${(`claude ${n.slice(0,16)} ${e}`.toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,z-7).replace(/-$/,"")}-${s(o)}`}function l(n){const e=(0,D.t1)(n),o=e?.isRepository?(0,P.gG)(e.root,["remote","get-url","origin"]):void 0;return!e||o===void 0||/^[^/]+:/.test(o)?o:(0,i.resolve)(e.root,o)}var E=n=>n.replace(/^(https?:\/\/)[^/]*:[^/]*@|^(https?:\/\/)[^/]{30,}@/,"$1$2");function y(n,e,o={}){const g=process.stdin.isTTY?process.env.GIT_TERMINAL_PROMPT??"1":"0",R=(0,P.Ii)(n,e,{...o,env:{GIT_TERMINAL_PROMPT:g,...o.env}});if(R.status===0)return R.stdout.toString();throw new a.z7("origin-unreachable",`Could not read from origin: ${R.stderr.replace(/\s+/g," ")||"git was stopped."}`,"Check that `git fetch origin` works in the repository, then try again.")}function I(n,e,o=[]){const g=y(n,["ls-remote","--symref","--",e,...o]);return{head:/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(g)?.[1],refs:new Map([...g.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([,R="",b=""])=>[b,R]))}}var d=(0,r.Ikc)({description:(0,r.YjP)(),origin:(0,r.YjP)(),base:(0,r.YjP)(),sandbox:(0,r.$8N)(v.G),createdAt:(0,r.YjP)(),git:(0,r.lqM)((0,r.g1P)((0,r.YjP)(),(0,r.YjP)())),start:(0,r.lqM)((0,r.YjP)())}),A=({folder:n})=>(0,i.join)(n,"task.json"),C=({repository:n,name:e})=>`${n}/${e}`;function B(n,e){return{...(0,P.IV)(O(),`${n}/${e}`),repository:n,name:e}}function G(n){const e=`${JSON.stringify(d.parse(n),null,2)}
`;(0,_.f)(A(n),e,n.folder)}function N(n){try{return{...n,...d.parse(JSON.parse((0,m.readFileSync)(A(n),"utf8")))}}catch{return}}function H(n){const e=g=>new a.z7("broken-task",`Task ${C(n)} is broken: ${g}`,`Save what you need from ${n.clone}, then run \`taskfence rm --force ${C(n)}\`.`),o=N(n);if(!o)throw e(`${A(n)} cannot be read.`);if(o.start===void 0||!(0,m.existsSync)(n.config))throw e("`taskfence new` has not finished it.");if((0,D.Ye)(n.clone)!==n.clone||!(0,m.existsSync)((0,i.join)(n.clone,".git")))throw e("its clone is gone.");return{...o,start:o.start}}function V(){const n=(0,i.join)(O(),"tasks");return Z(n).flatMap(e=>Z((0,i.join)(n,e)).map(o=>B(e,o)))}function Z(n){return((0,m.existsSync)(n)?(0,m.readdirSync)(n,{withFileTypes:!0}):[]).flatMap(o=>o.isDirectory()?o.name:[]).sort()}function Q(n,e=V()){return e.filter(({name:o})=>o===n.name).length>1?C(n):n.name}function en(n,e){const o=V(),g=(0,D.Ye)((0,i.resolve)(e)),R=(0,P.oj)(g),b=o.length===0?"Start one with `taskfence new <description>`.":void 0,J=W=>b??`Name one of: ${(0,a.yU)(W.map(sn=>Q(sn,o)),20)}.`;if(n.length===0){if(R)return{...R,repository:(0,i.basename)((0,i.dirname)(R.folder)),name:(0,i.basename)(R.folder)};throw new a.z7("no-such-task",`${g} is not in a task's clone.`,J(o))}const Y=n.join(" "),X=Y.normalize("NFC"),q=o.filter(W=>W.name===X||C(W)===X),w=q.length>0||/^\S*\/\S*$|^\.+$/.test(Y)?q:o.filter(W=>W.name===c(Y));if(w.length===0)throw new a.z7("no-such-task",`There is no task named "${Y}".`,J(o));const nn=w.length>1?l(e):void 0,on=W=>(0,D.nx)(W.clone,g)!==void 0||nn!==void 0&&N(W)?.origin===nn,[tn,...rn]=w.length>1?w.filter(on):w;if(tn&&rn.length===0)return tn;throw new a.z7("ambiguous-task",`Several repositories have a task named "${Y}".`,J(w))}}),9808:(function(x,T,t){t.d(T,{f:function(){return P},v:function(){return r}});var v=t(7515),M=t(3024),U=t.n(M),_=t(6760),D=t.n(_);function r(a,i){const h=(0,M.openSync)(a,"wx",384);try{const m=i(j=>(0,M.writeFileSync)(h,j));return(0,M.fsyncSync)(h),m}finally{(0,M.closeSync)(h)}}function P(a,i,h){const m=(0,_.join)(h,`draft-${(0,v.Os)()}`);try{(0,M.writeFileSync)(m,i),(0,M.renameSync)(m,a)}finally{(0,M.rmSync)(m,{force:!0})}}}),5971:(function(x,T,t){t.r(T),t.d(T,{completionCommand:function(){return K}});var v=t(3510),M=t(6109),U=t(8074),_=t(9808),D=t(7515),r=t(2870),P=t(3700),a=t(6445),i=t(685),h=t(9261),m=s=>`command taskfence completion ${s} --names 2>/dev/null`;function j(s){return s.flatMap(({path:c,options:p})=>p.flatMap(({flags:u,values:l})=>l?{at:u.map(E=>`${c} ${E}`),values:l}:[]))}function L(s,c){const p=E=>E.map(h.r7).join("|"),u=j(s),l=[...u.map(({at:E,values:y})=>`${E.map(I=>`${(0,h.r7)(`${I}:`)}*`).join("|")}) ${c.values(y)}`),...s.flatMap(({path:E,commands:y,options:I,operands:d})=>[`${(0,h.r7)(`${E}:-`)}*) ${c.described(I.flatMap(({flags:A,description:C})=>A.map(B=>[B,C])))}`,`${(0,h.r7)(`${E}:`)}*) ${y.length>0?c.described(y.map(({name:A,description:C})=>[A,C])):c.values(d)}`])];return`  local at=taskfence flag= word
  for word in "\${typed[@]}"; do
    if [ -n "$flag" ]; then
      [ "$word" = "=" ] || flag=
      continue
    fi
    case "$at $word" in
      ${p(s.slice(1).map(({path:E})=>E))}) at="$at $word" ;;
      ${p(u.flatMap(({at:E})=>E))}) flag=" $word" ;;
    esac
  done
  case "$at$flag:$current" in
${l.map(E=>`    ${E} ;;`).join(`
`)}
  esac`}function f(s){const c=u=>`offered=${(0,h.r7)(u.join(" "))}`;return`# Add to ~/.bashrc: eval "$(taskfence completion bash)"
_taskfence() {
  local current=\${COMP_WORDS[COMP_CWORD]} offered= files= typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  [ "$current" != "=" ] || current=
${L(s,{described:u=>c(u.map(([l])=>l)),values(u){return u==="files"?"files=yes":u==="tasks"?`offered=$(${m("bash")})`:c(u)}})}
  COMPREPLY=()
  if [ -n "$files" ]; then
    compopt -o filenames 2>/dev/null
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
  fi
  for word in $offered; do
    case $word in "$current"*) COMPREPLY+=("$word") ;; esac
  done
}
complete -F _taskfence taskfence
`}function O(s){return`#compdef taskfence
# Add to ~/.zshrc, after compinit: eval "$(taskfence completion zsh)"
_taskfence() {
  local current=$words[CURRENT]
  local -a offered typed
  typed=("\${(@)words[2,CURRENT-1]}")
  if compset -P 1 '--*='; then
    typed+=("\${current%%=*}")
    current=\${current#*=}
  fi
${L(s,{described:p=>`offered=(${p.map(u=>(0,h.r7)(u.join(":"))).join(" ")})`,values(p){return p==="files"?"_files; return":`offered=(${p==="tasks"?`$(${m("zsh")})`:p.map(h.r7).join(" ")})`}})}
  _describe taskfence offered
}
if [ "$funcstack[1]" = _taskfence ]; then _taskfence "$@"; else compdef _taskfence taskfence; fi
`}function $(s){const c=l=>`'${l.replace(/['\\]/g,"\\$&")}'`,p=l=>l==="files"?"-F":`-a ${c(l==="tasks"?`(${m("fish")})`:l.join(" "))}`,u=s.flatMap(({path:l,commands:E,options:y,operands:I})=>[...E.map(({name:d,description:A})=>`-a ${d} -d ${c(A)}`),...y.map(({flags:d,description:A,values:C})=>{const B=d.map(N=>N.replace(/^--?/,H=>H==="-"?"-s ":"-l ")),G=C===void 0?[]:[C==="files"?"-r":"-x",p(C)];return[...B,...G,"-d",c(A)].join(" ")}),...I.length>0?[p(I)]:[]].map(d=>`complete -c taskfence -n '__taskfence_at ${l}' ${d}`));return`# Add to ~/.config/fish/config.fish: taskfence completion fish | source
function __taskfence_at
    set -l at taskfence
    set -l flag
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag
        else if contains -- "$at $word" ${s.map(({path:l})=>c(l)).join(" ")}
            set at "$at $word"
        else if contains -- "$at $word" ${j(s).flatMap(({at:l})=>l.map(c)).join(" ")}
            set flag $word
        end
    end
    test "$at" = "$argv"
end
complete -c taskfence -e
complete -c taskfence -f
${u.join(`
`)}
`}var k={bash:f,zsh:O,fish:$},S={name:"tasks",path:"files",plan:"files",host:[...i.Wq,"all","git"]};function K(s,c,{names:p}){p?(0,a.yy)((0,v.bF)().map((u,l,E)=>(0,v.Fi)(u,E))):process.stdout.write(k[c](F(s,s.name())))}function F(s,c,p=[]){const u=s.createHelp();u.showGlobalOptions=!0;const l=u.visibleCommands(s),[E]=s.registeredArguments,y={path:c,commands:l.map(d=>({name:d.name(),description:d.description()})),options:[...u.visibleOptions(s),...u.visibleGlobalOptions(s)].map(d=>({flags:[d.long??[],d.short??[]].flat(),description:d.description,values:d.required?z(d,/<([\w-]+)/.exec(d.flags)?.[1]):void 0})),operands:s.name()==="help"?p:z(E,E?.name())},I=y.commands.map(({name:d})=>d);return[y,...l.flatMap(d=>F(d,`${c} ${d.name()}`,I))]}function z(s,c=""){return s?.argChoices??S[c]??[]}})};
