"use strict";exports.id=229,exports.ids=[229],exports.modules={6648:(function(x,T,t){t.d(T,{K:function(){return E},y:function(){return W}});var j=t(9370);function E(e,k,M){const v=/^[ \t]+(?=")/m.exec(e)?.[0]??"  ",s=!v.startsWith("	"),p=e.includes(`\r
`)?`\r
`:`
`,O={insertSpaces:s,tabSize:s?v.length:4,eol:p};return(0,j.ct)(e,(0,j.JP)(e,k,M,{formattingOptions:O}))}function W(e,k){const M=(0,j.cZ)(e),v=M&&(0,j.Wc)(M,k),s=v?.parent?.type==="property"?v.parent:v,p=s?.parent?.children;if(!s?.parent||!p)return e;const[O,a]=[p[p.indexOf(s)-1],p[p.indexOf(s)+1]],D=(g,u)=>e.slice(0,g)+e.slice(u);return O?D(O.offset+O.length,s.offset+s.length):a?D(s.offset,a.offset):D(s.parent.offset+1,s.parent.offset+s.parent.length-1)}}),552:(function(x,T,t){t.d(T,{f:function(){return v},v:function(){return M}});var j=t(5371),E=t(3024),W=t.n(E),e=t(6760),k=t.n(e);function M(s,p){const O=(0,E.openSync)(s,"wx",384);try{const a=p(D=>(0,E.writeFileSync)(O,D));return(0,E.fsyncSync)(O),a}finally{(0,E.closeSync)(O)}}function v(s,p,O){const a=(0,e.join)(O,`draft-${(0,j.Os)()}`);try{(0,E.writeFileSync)(a,p),(0,E.renameSync)(a,s)}finally{(0,E.rmSync)(a,{force:!0})}}}),1172:(function(x,T,t){t.d(T,{$6:function(){return K},$t:function(){return H},BC:function(){return c},Fi:function(){return Q},JH:function(){return _},OH:function(){return on},Pj:function(){return rn},Tr:function(){return z},ZV:function(){return d},aE:function(){return F},aR:function(){return f},bF:function(){return V},fq:function(){return S},hi:function(){return J},jq:function(){return L},m9:function(){return I},ng:function(){return B},r5:function(){return G},ri:function(){return y},tF:function(){return h},yv:function(){return l}});var j=t(6648),E=t(1713),W=t(6660),e=t(6021),k=t(552),M=t(5371),v=t(6351),s=t(6584),p=t(8161),O=t.n(p),a=t(6760),D=t.n(a),g=t(3024),u=t.n(g),$=(0,e.YjP)().check((0,e.WN0)(),(0,e.m9B)(1)),m=(0,e.Ikc)({sandbox:(0,e.lqM)((0,e.$8N)(W.Gi)),ide:(0,e.lqM)($),allowedDomains:(0,e.lqM)((0,e.YOg)($)),denyRead:(0,e.lqM)((0,e.YOg)($))});function K(){if((0,s.Ok)())throw new s.z7("inside-sandbox","Tasks are managed on the host, and this is inside a task's sandbox.","Leave the sandbox, or use another terminal.");const{TASKFENCE_HOME:n,TASK_HOME:o}=process.env;return(0,M.Ye)(I(n||o||"~/.taskfence"))}function I(n){return(0,a.resolve)(n.replace(/^~(?=\/|$)/,p.homedir))}var B=()=>(0,a.join)(K(),"config.json");function G(){const n=B(),o=(0,E.yR)(n);if(!o?.trim())return{};const P={code:"invalid-config",name:"the config",schema:m,comments:!0,fields:()=>`The fields are ${Object.keys(m.shape).join(", ")}.`};return(0,e.u0P)(o,{file:n,line:1},P).value}function z(n){const o=B(),r=(0,E.yR)(o),{steps:P}=(0,E.dV)(o,(0,j.K)(r?.trim()?r:`{}
`,["ide"],n),"save the editor");for(const C of P)C.apply()}var w=50,i=63,c=n=>(0,v.sc)(n).slice(0,6);function h(n){const o=n.normalize("NFKD").toLowerCase().replace(new RegExp("(?<=\\p{Script=Latin})\\p{M}+|(?<=\\p{L})['\u2019](?=\\p{L})|\\p{Variation_Selector}","gu"),"").normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);if(!o)return`task-${c(n)}`;const r=[...o.join("-")];return r.length<=w?r.join(""):`${r.slice(0,w-7).join("").replace(/-[^-]{0,15}$/,"")}-${c(r.join(""))}`}function f(n){return n.replace(/\/*(\.git)?\/*$/,"").split(/[/:]/).at(-1)?.replace(/[^\p{L}\p{N}\p{M}._-]+/gu,"-").replace(/^[.-]+/,"")||"repository"}function d({repository:n,name:o,clone:r}){return`${(`claude ${n.slice(0,16)} ${o}`.toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,i-7).replace(/-$/,"")}-${c(r)}`}function l(n){const o=(0,M.t1)(n),r=o?.isRepository?(0,v.gG)(o.root,["remote","get-url","origin"]):void 0;return!o||r===void 0||/^[^/]+:/.test(r)?r:(0,a.resolve)(o.root,r)}var y=n=>n.replace(/^(https?:\/\/)[^/]*:[^/]*@|^(https?:\/\/)[^/]{30,}@/,"$1$2");function L(n,o,r={}){const P=process.stdin.isTTY?process.env.GIT_TERMINAL_PROMPT??"1":"0",C=(0,v.Ii)(n,o,{...r,env:{GIT_TERMINAL_PROMPT:P,...r.env}});if(C.status===0)return C.stdout.toString();throw new s.z7("origin-unreachable",`Could not read from origin: ${C.stderr.replace(/\s+/g," ")||"git was stopped."}`,"Check that `git fetch origin` works in the repository, then try again.")}function _(n,o,r=[]){const P=L(n,["ls-remote","--symref","--",o,...r]);return{head:/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(P)?.[1],refs:new Map([...P.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([,C="",X=""])=>[X,C]))}}var A=(0,e.Ikc)({description:(0,e.YjP)(),origin:(0,e.YjP)(),base:(0,e.YjP)(),sandbox:(0,e.$8N)(W.Gi),createdAt:(0,e.YjP)(),git:(0,e.lqM)((0,e.g1P)((0,e.YjP)(),(0,e.YjP)())),start:(0,e.lqM)((0,e.YjP)())}),R=({folder:n})=>(0,a.join)(n,"task.json"),S=({repository:n,name:o})=>`${n}/${o}`;function H(n,o){return{...(0,s.uj)(K(),`${n}/${o}`),repository:n,name:o}}function J(n){const o=`${JSON.stringify(A.parse(n),null,2)}
`;(0,k.f)(R(n),o,n.folder)}function F(n){try{return{...n,...A.parse(JSON.parse((0,g.readFileSync)(R(n),"utf8")))}}catch{return}}function on(n){const o=P=>new s.z7("broken-task",`Task ${S(n)} is broken: ${P}`,`Save what you need from ${n.clone}, then run \`taskfence rm --force ${S(n)}\`.`),r=F(n);if(!r)throw o(`${R(n)} cannot be read.`);if(r.start===void 0||!(0,g.existsSync)(n.config))throw o("`taskfence new` has not finished it.");if((0,M.Ye)(n.clone)!==n.clone||!(0,g.existsSync)((0,a.join)(n.clone,".git")))throw o("its clone is gone.");return{...r,start:r.start}}function V(){const n=(0,a.join)(K(),"tasks");return b(n).flatMap(o=>b((0,a.join)(n,o)).map(r=>H(o,r)))}function b(n){return((0,g.existsSync)(n)?(0,g.readdirSync)(n,{withFileTypes:!0}):[]).flatMap(r=>r.isDirectory()?r.name:[]).sort()}function Q(n,o=V()){return o.filter(({name:r})=>r===n.name).length>1?S(n):n.name}function rn(n,o){const r=V(),P=(0,M.Ye)((0,a.resolve)(o)),C=(0,s.eH)(P),X=r.length===0?"Start one with `taskfence new <description>`.":void 0,Z=U=>X??`Name one of: ${(0,s.yU)(U.map(cn=>Q(cn,r)),20)}.`;if(n.length===0){if(C)return{...C,repository:(0,a.basename)((0,a.dirname)(C.folder)),name:(0,a.basename)(C.folder)};throw new s.z7("no-such-task",`${P} is not in a task's clone.`,Z(r))}const Y=n.join(" "),q=Y.normalize("NFC"),nn=r.filter(U=>U.name===q||S(U)===q),N=nn.length>0||/^\S*\/\S*$|^\.+$/.test(Y)?nn:r.filter(U=>U.name===h(Y));if(N.length===0)throw new s.z7("no-such-task",`There is no task named "${Y}".`,Z(r));const tn=N.length>1?l(o):void 0,sn=U=>(0,M.nx)(U.clone,P)!==void 0||tn!==void 0&&F(U)?.origin===tn,[en,...an]=N.length>1?N.filter(sn):N;if(en&&an.length===0)return en;throw new s.z7("ambiguous-task",`Several repositories have a task named "${Y}".`,Z(N))}}),1713:(function(x,T,t){t.d(T,{OH:function(){return p},PS:function(){return g},c9:function(){return s},dV:function(){return D},g7:function(){return a},yR:function(){return O}});var j=t(552),E=t(5371),W=t(6584),e=t(3024),k=t.n(e),M=t(6760),v=t.n(M);function s(u){return{steps:[...new Map(u.flatMap(({steps:m})=>m).map(m=>[`${m.file}\0${m.does}`,m])).values()],warnings:u.flatMap(({warnings:m})=>m)}}var p={steps:[],warnings:[]};function O(u){if(!(0,e.existsSync)(u))return;const $=(0,e.readFileSync)(u);return(0,W.g7)($,u),$.toString().replace(/^\ufeff/,"")}function a({root:u},$){const m=(0,M.join)(u,$);if((0,E.nx)(u,(0,E.Ye)(m))!==void 0)return m;throw new W.z7("outside-project",`${$} leads outside the project, through a link.`,"Replace the link with a plain file or folder, and try again.")}function D(u,$,m){return O(u)===$?p:{steps:[{file:u,does:m,apply:()=>{const I=(0,E.Ye)(u),B=(0,e.statSync)(I,{throwIfNoEntry:!1})?.mode;(0,e.mkdirSync)((0,M.dirname)(I),{recursive:!0}),(0,j.f)(I,$,(0,M.dirname)(I)),B!==void 0&&(0,e.chmodSync)(I,B)}}],warnings:[]}}function g(u,$,m){const K=D(u,$,m);return K.steps.length===0||!/^(\{\s*\})?$/.test($.trim())||!(0,E._N)(u)?.isFile()?K:{steps:[{file:u,does:m,apply:()=>(0,e.rmSync)(u)}],warnings:[]}}}),9229:(function(x,T,t){t.r(T),t.d(T,{completionCommand:function(){return G}});var j=t(9413),E=t(1172),W=t(6648),e=t(1713),k=t(6660),M=t(6021),v=t(552),s=t(5371),p=t(6351),O=t(2844),a=t(6584),D=i=>`command taskfence completion ${i} --names 2>/dev/null`;function g(i){return i.flatMap(({path:c,options:h})=>h.flatMap(({flags:f,values:d})=>d?{at:f.map(l=>`${c} ${l}`),values:d}:[]))}function u(i,c){const h=l=>l.map(a.r7).join("|"),f=g(i),d=[...f.map(({at:l,values:y})=>`${l.map(L=>`${(0,a.r7)(`${L}:`)}*`).join("|")}) ${c.values(y)}`),...i.flatMap(({path:l,commands:y,options:L,operands:_})=>[`${(0,a.r7)(`${l}:-`)}*) ${c.described(L.flatMap(({flags:A,description:R})=>A.map(S=>[S,R])))}`,`${(0,a.r7)(`${l}:`)}*) ${y.length>0?c.described(y.map(({name:A,description:R})=>[A,R])):c.values(_)}`])];return`  local at=taskfence flag= word
  for word in "\${typed[@]}"; do
    if [ -n "$flag" ]; then
      [ "$word" = "=" ] || flag=
      continue
    fi
    case "$at $word" in
      ${h(i.slice(1).map(({path:l})=>l))}) at="$at $word" ;;
      ${h(f.flatMap(({at:l})=>l))}) flag=" $word" ;;
    esac
  done
  case "$at$flag:$current" in
${d.map(l=>`    ${l} ;;`).join(`
`)}
  esac`}function $(i){const c=f=>`offered=${(0,a.r7)(f.join(" "))}`;return`# Add to ~/.bashrc: eval "$(taskfence completion bash)"
_taskfence() {
  local current=\${COMP_WORDS[COMP_CWORD]} offered= files= typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  [ "$current" != "=" ] || current=
${u(i,{described:f=>c(f.map(([d])=>d)),values(f){return f==="files"?"files=yes":f==="tasks"?`offered=$(${D("bash")})`:c(f)}})}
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
`}function m(i){return`#compdef taskfence
# Add to ~/.zshrc, after compinit: eval "$(taskfence completion zsh)"
_taskfence() {
  local current=$words[CURRENT]
  local -a offered typed
  typed=("\${(@)words[2,CURRENT-1]}")
  if compset -P 1 '--*='; then
    typed+=("\${current%%=*}")
    current=\${current#*=}
  fi
${u(i,{described:h=>`offered=(${h.map(f=>(0,a.r7)(f.join(":"))).join(" ")})`,values(h){return h==="files"?"_files; return":`offered=(${h==="tasks"?`$(${D("zsh")})`:h.map(a.r7).join(" ")})`}})}
  _describe taskfence offered
}
if [ "$funcstack[1]" = _taskfence ]; then _taskfence "$@"; else compdef _taskfence taskfence; fi
`}function K(i){const c=d=>`'${d.replace(/['\\]/g,"\\$&")}'`,h=d=>d==="files"?"-F":`-a ${c(d==="tasks"?`(${D("fish")})`:d.join(" "))}`,f=i.flatMap(({path:d,commands:l,options:y,operands:L})=>[...l.map(({name:_,description:A})=>`-a ${_} -d ${c(A)}`),...y.map(({flags:_,description:A,values:R})=>{const S=_.map(J=>J.replace(/^--?/,F=>F==="-"?"-s ":"-l ")),H=R===void 0?[]:[R==="files"?"-r":"-x",h(R)];return[...S,...H,"-d",c(A)].join(" ")}),...L.length>0?[h(L)]:[]].map(_=>`complete -c taskfence -n '__taskfence_at ${d}' ${_}`));return`# Add to ~/.config/fish/config.fish: taskfence completion fish | source
function __taskfence_at
    set -l at taskfence
    set -l flag
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag
        else if contains -- "$at $word" ${i.map(({path:d})=>c(d)).join(" ")}
            set at "$at $word"
        else if contains -- "$at $word" ${g(i).flatMap(({at:d})=>d.map(c)).join(" ")}
            set flag $word
        end
    end
    test "$at" = "$argv"
end
complete -c taskfence -e
complete -c taskfence -f
${f.join(`
`)}
`}var I={bash:$,zsh:m,fish:K},B={name:"tasks",path:"files",plan:"files",host:[...j.k,"all","git"]};function G(i,c,{names:h}){h?(0,O.yy)((0,E.bF)().map((f,d,l)=>(0,E.Fi)(f,l))):process.stdout.write(I[c](z(i,i.name())))}function z(i,c,h=[]){const f=i.createHelp();f.showGlobalOptions=!0;const d=f.visibleCommands(i),[l]=i.registeredArguments,y={path:c,commands:d.map(_=>({name:_.name(),description:_.description()})),options:[...f.visibleOptions(i),...f.visibleGlobalOptions(i)].map(_=>({flags:[_.long??[],_.short??[]].flat(),description:_.description,values:_.required?w(_,/<([\w-]+)/.exec(_.flags)?.[1]):void 0})),operands:i.name()==="help"?h:w(l,l?.name())},L=y.commands.map(({name:_})=>_);return[y,...d.flatMap(_=>z(_,`${c} ${_.name()}`,L))]}function w(i,c=""){return i?.argChoices??B[c]??[]}})};
