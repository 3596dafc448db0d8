"use strict";exports.id=943,exports.ids=[943],exports.modules={1758:(function(z,T,t){t.d(T,{$6:function(){return $},$t:function(){return K},BC:function(){return U},Fi:function(){return Z},JH:function(){return y},OH:function(){return J},Pj:function(){return en},Tr:function(){return B},ZV:function(){return p},aE:function(){return N},aR:function(){return d},bF:function(){return Y},fq:function(){return g},hi:function(){return F},jq:function(){return h},m9:function(){return m},ng:function(){return A},r5:function(){return W},ri:function(){return _},tF:function(){return a},yv:function(){return f}});var C=t(6648),E=t(1713),I=t(6660),e=t(6021),S=t(552),M=t(5371),v=t(6351),s=t(6584),i=t(6760),O=t.n(i),l=t(3024),D=t.n(l),L=(0,e.YjP)().check((0,e.WN0)(),(0,e.m9B)(1)),c=(0,e.Ikc)({sandbox:(0,e.lqM)((0,e.$8N)(I.Gi)),ide:(0,e.lqM)(L),allowedDomains:(0,e.lqM)((0,e.YOg)(L)),denyRead:(0,e.lqM)((0,e.YOg)(L))});function $(){if((0,s.Ok)())throw new s.z7("inside-sandbox","Tasks are managed on the host, and this is inside a task's sandbox.","Leave the sandbox, or use another terminal.");const{TASKFENCE_HOME:n,TASK_HOME:o}=process.env;return(0,M.Ye)(m(n||o||"~/.taskfence"))}function m(n){return(0,i.resolve)(n.replace(/^~(?=\/|$)/,M.Wx))}var A=()=>(0,i.join)($(),"config.json");function W(){const n=A(),o=(0,E.yR)(n);if(!o?.trim())return{};const P={code:"invalid-config",name:"the config",schema:c,comments:!0,fields:()=>`The fields are ${Object.keys(c.shape).join(", ")}.`};return(0,e.u0P)(o,{file:n,line:1},P).value}function B(n){const o=A(),r=(0,E.yR)(o),{steps:P}=(0,E.dV)(o,(0,C.K)(r?.trim()?r:`{}
`,["ide"],n),"save the editor");for(const j of P)j.apply()}var H=50,G=63,U=n=>(0,v.sc)(n).slice(0,6);function a(n){const o=n.normalize("NFKD").toLowerCase().replace(new RegExp("(?<=\\p{Script=Latin})\\p{M}+|(?<=\\p{L})['\u2019](?=\\p{L})|\\p{Variation_Selector}","gu"),"").normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);if(!o)return`task-${U(n)}`;const r=[...o.join("-")];return r.length<=H?r.join(""):`${r.slice(0,H-7).join("").replace(/-[^-]{0,15}$/,"")}-${U(r.join(""))}`}function d(n){return n.replace(/\/*(\.git)?\/*$/,"").split(/[/:]/).at(-1)?.replace(/[^\p{L}\p{N}\p{M}._-]+/gu,"-").replace(/^[.-]+/,"")||"repository"}function p({repository:n,name:o,clone:r}){return`${(`claude ${n.slice(0,16)} ${o}`.toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,G-7).replace(/-$/,"")}-${U(r)}`}function f(n){const o=(0,M.t1)(n),r=o?.isRepository?(0,v.gG)(o.root,["remote","get-url","origin"]):void 0;return!o||r===void 0||/^[^/]+:/.test(r)?r:(0,i.resolve)(o.root,r)}var _=n=>n.replace(/^(https?:\/\/)[^/]*:[^/]*@|^(https?:\/\/)[^/]{30,}@/,"$1$2");function h(n,o,r={}){const P=process.stdin.isTTY?process.env.GIT_TERMINAL_PROMPT??"1":"0",j=(0,v.Ii)(n,o,{...r,env:{GIT_TERMINAL_PROMPT:P,...r.env}});if(j.status===0)return j.stdout.toString();throw new s.z7("origin-unreachable",`Could not read from origin: ${j.stderr.replace(/\s+/g," ")||"git was stopped."}`,"Check that `git fetch origin` works in the repository, then try again.")}function y(n,o,r=[]){const P=h(n,["ls-remote","--symref","--",o,...r]);return{head:/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(P)?.[1],refs:new Map([...P.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([,j="",V=""])=>[V,j]))}}var R=(0,e.Ikc)({description:(0,e.YjP)(),origin:(0,e.YjP)(),base:(0,e.YjP)(),sandbox:(0,e.$8N)(I.Gi),createdAt:(0,e.YjP)(),git:(0,e.lqM)((0,e.g1P)((0,e.YjP)(),(0,e.YjP)())),start:(0,e.lqM)((0,e.YjP)())}),u=({folder:n})=>(0,i.join)(n,"task.json"),g=({repository:n,name:o})=>`${n}/${o}`;function K(n,o){return{...(0,s.uj)($(),`${n}/${o}`),repository:n,name:o}}function F(n){const o=`${JSON.stringify(R.parse(n),null,2)}
`;(0,S.f)(u(n),o,n.folder)}function N(n){try{return{...n,...R.parse(JSON.parse((0,l.readFileSync)(u(n),"utf8")))}}catch{return}}function J(n){const o=P=>new s.z7("broken-task",`Task ${g(n)} is broken: ${P}`,`Save what you need from ${n.clone}, then run \`taskfence rm --force ${g(n)}\`.`),r=N(n);if(!r)throw o(`${u(n)} cannot be read.`);if(r.start===void 0||!(0,l.existsSync)(n.config))throw o("`taskfence new` has not finished it.");if((0,M.Ye)(n.clone)!==n.clone||!(0,l.existsSync)((0,i.join)(n.clone,".git")))throw o("its clone is gone.");return{...r,start:r.start}}function Y(){const n=(0,i.join)($(),"tasks");return b(n).flatMap(o=>b((0,i.join)(n,o)).map(r=>K(o,r)))}function b(n){return((0,l.existsSync)(n)?(0,l.readdirSync)(n,{withFileTypes:!0}):[]).flatMap(r=>r.isDirectory()?r.name:[]).sort()}function Z(n,o=Y()){return o.filter(({name:r})=>r===n.name).length>1?g(n):n.name}function en(n,o){const r=Y(),P=(0,M.Ye)((0,i.resolve)(o)),j=(0,s.eH)(P),V=r.length===0?"Start one with `taskfence new <description>`.":void 0,X=k=>V??`Name one of: ${(0,s.yU)(k.map(sn=>Z(sn,r)),20)}.`;if(n.length===0){if(j)return{...j,repository:(0,i.basename)((0,i.dirname)(j.folder)),name:(0,i.basename)(j.folder)};throw new s.z7("no-such-task",`${P} is not in a task's clone.`,X(r))}const x=n.join(" "),Q=x.normalize("NFC"),q=r.filter(k=>k.name===Q||g(k)===Q),w=q.length>0||/^\S*\/\S*$|^\.+$/.test(x)?q:r.filter(k=>k.name===a(x));if(w.length===0)throw new s.z7("no-such-task",`There is no task named "${x}".`,X(r));const nn=w.length>1?f(o):void 0,on=k=>(0,M.nx)(k.clone,P)!==void 0||nn!==void 0&&N(k)?.origin===nn,[tn,...rn]=w.length>1?w.filter(on):w;if(tn&&rn.length===0)return tn;throw new s.z7("ambiguous-task",`Several repositories have a task named "${x}".`,X(w))}}),6648:(function(z,T,t){t.d(T,{K:function(){return E},y:function(){return I}});var C=t(9370);function E(e,S,M){const v=/^[ \t]+(?=")/m.exec(e)?.[0]??"  ",s=!v.startsWith("	"),i=e.includes(`\r
`)?`\r
`:`
`,O={insertSpaces:s,tabSize:s?v.length:4,eol:i};return(0,C.ct)(e,(0,C.JP)(e,S,M,{formattingOptions:O}))}function I(e,S){const M=(0,C.cZ)(e),v=M&&(0,C.Wc)(M,S),s=v?.parent?.type==="property"?v.parent:v,i=s?.parent?.children;if(!s?.parent||!i)return e;const[O,l]=[i[i.indexOf(s)-1],i[i.indexOf(s)+1]],D=(L,c)=>e.slice(0,L)+e.slice(c);return O?D(O.offset+O.length,s.offset+s.length):l?D(s.offset,l.offset):D(s.parent.offset+1,s.parent.offset+s.parent.length-1)}}),552:(function(z,T,t){t.d(T,{f:function(){return v},v:function(){return M}});var C=t(5371),E=t(3024),I=t.n(E),e=t(6760),S=t.n(e);function M(s,i){const O=(0,E.openSync)(s,"wx",384);try{const l=i(D=>(0,E.writeFileSync)(O,D));return(0,E.fsyncSync)(O),l}finally{(0,E.closeSync)(O)}}function v(s,i,O){const l=(0,e.join)(O,`draft-${(0,C.Os)()}`);try{(0,E.writeFileSync)(l,i),(0,E.renameSync)(l,s)}finally{(0,E.rmSync)(l,{force:!0})}}}),1713:(function(z,T,t){t.d(T,{OH:function(){return i},PS:function(){return L},c9:function(){return s},dV:function(){return D},g7:function(){return l},yR:function(){return O}});var C=t(552),E=t(5371),I=t(6584),e=t(3024),S=t.n(e),M=t(6760),v=t.n(M);function s(c){return{steps:[...new Map(c.flatMap(({steps:m})=>m).map(m=>[`${m.file}\0${m.does}`,m])).values()],warnings:c.flatMap(({warnings:m})=>m)}}var i={steps:[],warnings:[]};function O(c){if(!(0,e.existsSync)(c))return;const $=(0,e.readFileSync)(c);return(0,I.g7)($,c),$.toString().replace(/^\ufeff/,"")}function l({root:c},$){const m=(0,M.join)(c,$);if((0,E.nx)(c,(0,E.Ye)(m))!==void 0)return m;throw new I.z7("outside-project",`${$} leads outside the project, through a link.`,"Replace the link with a plain file or folder, and try again.")}function D(c,$,m){return O(c)===$?i:{steps:[{file:c,does:m,apply:()=>{const W=(0,E.Ye)(c),B=(0,e.statSync)(W,{throwIfNoEntry:!1})?.mode;(0,e.mkdirSync)((0,M.dirname)(W),{recursive:!0}),(0,C.f)(W,$,(0,M.dirname)(W)),B!==void 0&&(0,e.chmodSync)(W,B)}}],warnings:[]}}function L(c,$,m){const A=D(c,$,m);return A.steps.length===0||!/^(\{\s*\})?$/.test($.trim())||!(0,E._N)(c)?.isFile()?A:{steps:[{file:c,does:m,apply:()=>(0,e.rmSync)(c)}],warnings:[]}}}),943:(function(z,T,t){t.r(T),t.d(T,{completionCommand:function(){return H}});var C=t(9413),E=t(1758),I=t(6648),e=t(1713),S=t(6660),M=t(6021),v=t(552),s=t(5371),i=t(6351),O=t(2844),l=t(6584),D=a=>`command taskfence completion ${a} --names 2>/dev/null`;function L(a){return a.flatMap(({path:d,options:p})=>p.flatMap(({flags:f,values:_})=>_?{at:f.map(h=>`${d} ${h}`),values:_}:[]))}function c(a,d){const p=h=>h.map(l.r7).join("|"),f=L(a),_=[...f.map(({at:h,values:y})=>`${h.map(R=>`${(0,l.r7)(`${R}:`)}*`).join("|")}) ${d.values(y)}`),...a.flatMap(({path:h,commands:y,options:R,operands:u})=>[`${(0,l.r7)(`${h}:-`)}*) ${d.described(R.flatMap(({flags:g,description:K})=>g.map(F=>[F,K])))}`,`${(0,l.r7)(`${h}:`)}*) ${y.length>0?d.described(y.map(({name:g,description:K})=>[g,K])):d.values(u)}`])];return`  local at=taskfence flag= word
  for word in "\${typed[@]}"; do
    if [ -n "$flag" ]; then
      [ "$word" = "=" ] || flag=
      continue
    fi
    case "$at $word" in
      ${p(a.slice(1).map(({path:h})=>h))}) at="$at $word" ;;
      ${p(f.flatMap(({at:h})=>h))}) flag=" $word" ;;
    esac
  done
  case "$at$flag:$current" in
${_.map(h=>`    ${h} ;;`).join(`
`)}
  esac`}function $(a){const d=f=>`offered=${(0,l.r7)(f.join(" "))}`;return`# Add to ~/.bashrc: eval "$(taskfence completion bash)"
_taskfence() {
  local current=\${COMP_WORDS[COMP_CWORD]} offered= files= typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  [ "$current" != "=" ] || current=
${c(a,{described:f=>d(f.map(([_])=>_)),values(f){return f==="files"?"files=yes":f==="tasks"?`offered=$(${D("bash")})`:d(f)}})}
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
`}function m(a){return`#compdef taskfence
# Add to ~/.zshrc, after compinit: eval "$(taskfence completion zsh)"
_taskfence() {
  local current=$words[CURRENT]
  local -a offered typed
  typed=("\${(@)words[2,CURRENT-1]}")
  if compset -P 1 '--*='; then
    typed+=("\${current%%=*}")
    current=\${current#*=}
  fi
${c(a,{described:p=>`offered=(${p.map(f=>(0,l.r7)(f.join(":"))).join(" ")})`,values(p){return p==="files"?"_files; return":`offered=(${p==="tasks"?`$(${D("zsh")})`:p.map(l.r7).join(" ")})`}})}
  _describe taskfence offered
}
if [ "$funcstack[1]" = _taskfence ]; then _taskfence "$@"; else compdef _taskfence taskfence; fi
`}function A(a){const d=_=>`'${_.replace(/['\\]/g,"\\$&")}'`,p=_=>_==="files"?"-F":`-a ${d(_==="tasks"?`(${D("fish")})`:_.join(" "))}`,f=a.flatMap(({path:_,commands:h,options:y,operands:R})=>[...h.map(({name:u,description:g})=>`-a ${u} -d ${d(g)}`),...y.map(({flags:u,description:g,values:K})=>{const F=u.map(J=>J.replace(/^--?/,Y=>Y==="-"?"-s ":"-l ")),N=K===void 0?[]:[K==="files"?"-r":"-x",p(K)];return[...F,...N,"-d",d(g)].join(" ")}),...R.length>0?[p(R)]:[]].map(u=>`complete -c taskfence -n '__taskfence_at ${_}' ${u}`));return`# Add to ~/.config/fish/config.fish: taskfence completion fish | source
function __taskfence_at
    set -l at taskfence
    set -l flag
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag
        else if contains -- "$at $word" ${a.map(({path:_})=>d(_)).join(" ")}
            set at "$at $word"
        else if contains -- "$at $word" ${L(a).flatMap(({at:_})=>_.map(d)).join(" ")}
            set flag $word
        end
    end
    test "$at" = "$argv"
end
complete -c taskfence -e
complete -c taskfence -f
${f.join(`
`)}
`}var W={bash:$,zsh:m,fish:A},B={name:"tasks",path:"files",plan:"files",host:[...C.k,"all","git"]};function H(a,d,{names:p}){p?(0,O.yy)((0,E.bF)().map((f,_,h)=>(0,E.Fi)(f,h))):process.stdout.write(W[d](G(a,a.name())))}function G(a,d,p=[]){const f=a.createHelp();f.showGlobalOptions=!0;const _=f.visibleCommands(a),[h]=a.registeredArguments,y={path:d,commands:_.map(u=>({name:u.name(),description:u.description()})),options:[...f.visibleOptions(a),...f.visibleGlobalOptions(a)].map(u=>({flags:[u.long??[],u.short??[]].flat(),description:u.description,values:u.required?U(u,/<([\w-]+)/.exec(u.flags)?.[1]):void 0})),operands:a.name()==="help"?p:U(h,h?.name())},R=y.commands.map(({name:u})=>u);return[y,..._.flatMap(u=>G(u,`${d} ${u.name()}`,R))]}function U(a,d=""){return a?.argChoices??B[d]??[]}})};
