export const id=205,ids=[205],modules={8273:((Y,R,s)=>{s.d(R,{K:()=>p,y:()=>A});var D=s(9370);function p(e,j,P){const E=/^[ \t]+(?=")/m.exec(e)?.[0]??"  ",r=!E.startsWith("	"),M=e.includes(`\r
`)?`\r
`:`
`,u={insertSpaces:r,tabSize:r?E.length:4,eol:M};return(0,D.ct)(e,(0,D.JP)(e,j,P,{formattingOptions:u}))}function A(e,j){const P=(0,D.cZ)(e),E=P&&(0,D.Wc)(P,j),r=E?.parent?.type==="property"?E.parent:E,M=r?.parent?.children;if(!r?.parent||!M)return e;const[u,O]=[M[M.indexOf(r)-1],M[M.indexOf(r)+1]],a=($,f)=>e.slice(0,$)+e.slice(f);return u?a(u.offset+u.length,r.offset+r.length):O?a(r.offset,O.offset):a(r.parent.offset+1,r.parent.offset+r.parent.length-1)}}),465:((Y,R,s)=>{s.d(R,{$6:()=>f,$t:()=>I,BC:()=>W,Fi:()=>Z,JH:()=>h,OH:()=>G,Pj:()=>en,Tr:()=>b,ZV:()=>l,aE:()=>K,aR:()=>i,bF:()=>F,fq:()=>c,hi:()=>S,jq:()=>d,m9:()=>L,ng:()=>k,r5:()=>w,ri:()=>_,tF:()=>U,yv:()=>m});var D=s(8273),p=s(5524),A=s(9401),e=s(4540),j=s(2818),P=s(6490),E=s(1044),r=s(2809),M=s(8161),u=s(6760),O=s(3024),a=(0,e.YjP)().check((0,e.WN0)(),(0,e.m9B)(1)),$=(0,e.Ikc)({sandbox:(0,e.lqM)((0,e.$8N)(A.Gi)),ide:(0,e.lqM)(a),allowedDomains:(0,e.lqM)((0,e.YOg)(a)),denyRead:(0,e.lqM)((0,e.YOg)(a))});function f(){if((0,r.Ok)())throw new r.z7("inside-sandbox","Tasks are managed on the host, and this is inside a task's sandbox.","Leave the sandbox, or use another terminal.");const{TASKFENCE_HOME:n,TASK_HOME:t}=process.env;return(0,P.Ye)(L(n||t||"~/.taskfence"))}function L(n){return(0,u.resolve)(n.replace(/^~(?=\/|$)/,M.homedir))}var k=()=>(0,u.join)(f(),"config.json");function w(){const n=k(),t=(0,p.yR)(n);if(!t?.trim())return{};const g={code:"invalid-config",name:"the config",schema:$,comments:!0,fields:()=>`The fields are ${Object.keys($.shape).join(", ")}.`};return(0,e.u0P)(t,{file:n,line:1},g).value}function b(n){const t=k(),o=(0,p.yR)(t),{steps:g}=(0,p.dV)(t,(0,D.K)(o?.trim()?o:`{}
`,["ide"],n),"save the editor");for(const v of g)v.apply()}var x=50,z=63,W=n=>(0,E.sc)(n).slice(0,6);function U(n){const t=n.normalize("NFKD").toLowerCase().replace(new RegExp("(?<=\\p{Script=Latin})\\p{M}+|(?<=\\p{L})['\u2019](?=\\p{L})|\\p{Variation_Selector}","gu"),"").normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);if(!t)return`task-${W(n)}`;const o=[...t.join("-")];return o.length<=x?o.join(""):`${o.slice(0,x-7).join("").replace(/-[^-]{0,15}$/,"")}-${W(o.join(""))}`}function i(n){return n.replace(/\/*(\.git)?\/*$/,"").split(/[/:]/).at(-1)?.replace(/[^\p{L}\p{N}\p{M}._-]+/gu,"-").replace(/^[.-]+/,"")||"repository"}function l({repository:n,name:t,clone:o}){return`${(`claude ${n.slice(0,16)} ${t}`.toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,z-7).replace(/-$/,"")}-${W(o)}`}function m(n){const t=(0,P.t1)(n),o=t?.isRepository?(0,E.gG)(t.root,["remote","get-url","origin"]):void 0;return!t||o===void 0||/^[^/]+:/.test(o)?o:(0,u.resolve)(t.root,o)}var _=n=>n.replace(/^(https?:\/\/)[^/]*:[^/]*@|^(https?:\/\/)[^/]{30,}@/,"$1$2");function d(n,t,o={}){const g=process.stdin.isTTY?process.env.GIT_TERMINAL_PROMPT??"1":"0",v=(0,E.Ii)(n,t,{...o,env:{GIT_TERMINAL_PROMPT:g,...o.env}});if(v.status===0)return v.stdout.toString();throw new r.z7("origin-unreachable",`Could not read from origin: ${v.stderr.replace(/\s+/g," ")||"git was stopped."}`,"Check that `git fetch origin` works in the repository, then try again.")}function h(n,t,o=[]){const g=d(n,["ls-remote","--symref","--",t,...o]);return{head:/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(g)?.[1],refs:new Map([...g.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([,v="",V=""])=>[V,v]))}}var y=(0,e.Ikc)({description:(0,e.YjP)(),origin:(0,e.YjP)(),base:(0,e.YjP)(),sandbox:(0,e.$8N)(A.Gi),createdAt:(0,e.YjP)(),git:(0,e.lqM)((0,e.g1P)((0,e.YjP)(),(0,e.YjP)())),start:(0,e.lqM)((0,e.YjP)())}),C=({folder:n})=>(0,u.join)(n,"task.json"),c=({repository:n,name:t})=>`${n}/${t}`;function I(n,t){return{...(0,r.uj)(f(),`${n}/${t}`),repository:n,name:t}}function S(n){const t=`${JSON.stringify(y.parse(n),null,2)}
`;(0,j.f)(C(n),t,n.folder)}function K(n){try{return{...n,...y.parse(JSON.parse((0,O.readFileSync)(C(n),"utf8")))}}catch{return}}function G(n){const t=g=>new r.z7("broken-task",`Task ${c(n)} is broken: ${g}`,`Save what you need from ${n.clone}, then run \`taskfence rm --force ${c(n)}\`.`),o=K(n);if(!o)throw t(`${C(n)} cannot be read.`);if(o.start===void 0||!(0,O.existsSync)(n.config))throw t("`taskfence new` has not finished it.");if((0,P.Ye)(n.clone)!==n.clone||!(0,O.existsSync)((0,u.join)(n.clone,".git")))throw t("its clone is gone.");return{...o,start:o.start}}function F(){const n=(0,u.join)(f(),"tasks");return H(n).flatMap(t=>H((0,u.join)(n,t)).map(o=>I(t,o)))}function H(n){return((0,O.existsSync)(n)?(0,O.readdirSync)(n,{withFileTypes:!0}):[]).flatMap(o=>o.isDirectory()?o.name:[]).sort()}function Z(n,t=F()){return t.filter(({name:o})=>o===n.name).length>1?c(n):n.name}function en(n,t){const o=F(),g=(0,P.Ye)((0,u.resolve)(t)),v=(0,r.eH)(g),V=o.length===0?"Start one with `taskfence new <description>`.":void 0,X=T=>V??`Name one of: ${(0,r.yU)(T.map(on=>Z(on,o)),20)}.`;if(n.length===0){if(v)return{...v,repository:(0,u.basename)((0,u.dirname)(v.folder)),name:(0,u.basename)(v.folder)};throw new r.z7("no-such-task",`${g} is not in a task's clone.`,X(o))}const N=n.join(" "),J=N.normalize("NFC"),Q=o.filter(T=>T.name===J||c(T)===J),B=Q.length>0||/^\S*\/\S*$|^\.+$/.test(N)?Q:o.filter(T=>T.name===U(N));if(B.length===0)throw new r.z7("no-such-task",`There is no task named "${N}".`,X(o));const q=B.length>1?m(t):void 0,tn=T=>(0,P.nx)(T.clone,g)!==void 0||q!==void 0&&K(T)?.origin===q,[nn,...sn]=B.length>1?B.filter(tn):B;if(nn&&sn.length===0)return nn;throw new r.z7("ambiguous-task",`Several repositories have a task named "${N}".`,X(B))}}),5524:((Y,R,s)=>{s.d(R,{OH:()=>E,PS:()=>O,c9:()=>P,dV:()=>u,g7:()=>M,yR:()=>r});var D=s(2818),p=s(6490),A=s(2809),e=s(3024),j=s(6760);function P(a){return{steps:[...new Map(a.flatMap(({steps:f})=>f).map(f=>[`${f.file}\0${f.does}`,f])).values()],warnings:a.flatMap(({warnings:f})=>f)}}var E={steps:[],warnings:[]};function r(a){if(!(0,e.existsSync)(a))return;const $=(0,e.readFileSync)(a);return(0,A.g7)($,a),$.toString().replace(/^\ufeff/,"")}function M({root:a},$){const f=(0,j.join)(a,$);if((0,p.nx)(a,(0,p.Ye)(f))!==void 0)return f;throw new A.z7("outside-project",`${$} leads outside the project, through a link.`,"Replace the link with a plain file or folder, and try again.")}function u(a,$,f){return r(a)===$?E:{steps:[{file:a,does:f,apply:()=>{const k=(0,p.Ye)(a),w=(0,e.statSync)(k,{throwIfNoEntry:!1})?.mode;(0,e.mkdirSync)((0,j.dirname)(k),{recursive:!0}),(0,D.f)(k,$,(0,j.dirname)(k)),w!==void 0&&(0,e.chmodSync)(k,w)}}],warnings:[]}}function O(a,$,f){const L=u(a,$,f);return L.steps.length===0||!/^(\{\s*\})?$/.test($.trim())||!(0,p._N)(a)?.isFile()?L:{steps:[{file:a,does:f,apply:()=>(0,e.rmSync)(a)}],warnings:[]}}}),2818:((Y,R,s)=>{s.d(R,{f:()=>j,v:()=>e});var D=s(6490),p=s(3024),A=s(6760);function e(P,E){const r=(0,p.openSync)(P,"wx",384);try{const M=E(u=>(0,p.writeFileSync)(r,u));return(0,p.fsyncSync)(r),M}finally{(0,p.closeSync)(r)}}function j(P,E,r){const M=(0,A.join)(r,`draft-${(0,D.Os)()}`);try{(0,p.writeFileSync)(M,E),(0,p.renameSync)(M,P)}finally{(0,p.rmSync)(M,{force:!0})}}}),6205:((Y,R,s)=>{s.r(R),s.d(R,{completionCommand:()=>z});var D=s(408),p=s(465),A=s(8273),e=s(5524),j=s(9401),P=s(4540),E=s(2818),r=s(6490),M=s(1044),u=s(9545),O=s(2809),a=i=>`command taskfence completion ${i} --names 2>/dev/null`;function $(i){return i.flatMap(({path:l,options:m})=>m.flatMap(({flags:_,values:d})=>d?{at:_.map(h=>`${l} ${h}`),values:d}:[]))}function f(i,l){const m=h=>h.map(O.r7).join("|"),_=$(i),d=[..._.map(({at:h,values:y})=>`${h.map(C=>`${(0,O.r7)(`${C}:`)}*`).join("|")}) ${l.values(y)}`),...i.flatMap(({path:h,commands:y,options:C,operands:c})=>[`${(0,O.r7)(`${h}:-`)}*) ${l.described(C.flatMap(({flags:I,description:S})=>I.map(K=>[K,S])))}`,`${(0,O.r7)(`${h}:`)}*) ${y.length>0?l.described(y.map(({name:I,description:S})=>[I,S])):l.values(c)}`])];return`  local at=taskfence flag= word
  for word in "\${typed[@]}"; do
    if [ -n "$flag" ]; then
      [ "$word" = "=" ] || flag=
      continue
    fi
    case "$at $word" in
      ${m(i.slice(1).map(({path:h})=>h))}) at="$at $word" ;;
      ${m(_.flatMap(({at:h})=>h))}) flag=" $word" ;;
    esac
  done
  case "$at$flag:$current" in
${d.map(h=>`    ${h} ;;`).join(`
`)}
  esac`}function L(i){const l=_=>`offered=${(0,O.r7)(_.join(" "))}`;return`# Add to ~/.bashrc: eval "$(taskfence completion bash)"
_taskfence() {
  local current=\${COMP_WORDS[COMP_CWORD]} offered= files= typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  [ "$current" != "=" ] || current=
${f(i,{described:_=>l(_.map(([d])=>d)),values(_){return _==="files"?"files=yes":_==="tasks"?`offered=$(${a("bash")})`:l(_)}})}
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
`}function k(i){return`#compdef taskfence
# Add to ~/.zshrc, after compinit: eval "$(taskfence completion zsh)"
_taskfence() {
  local current=$words[CURRENT]
  local -a offered typed
  typed=("\${(@)words[2,CURRENT-1]}")
  if compset -P 1 '--*='; then
    typed+=("\${current%%=*}")
    current=\${current#*=}
  fi
${f(i,{described:m=>`offered=(${m.map(_=>(0,O.r7)(_.join(":"))).join(" ")})`,values(m){return m==="files"?"_files; return":`offered=(${m==="tasks"?`$(${a("zsh")})`:m.map(O.r7).join(" ")})`}})}
  _describe taskfence offered
}
if [ "$funcstack[1]" = _taskfence ]; then _taskfence "$@"; else compdef _taskfence taskfence; fi
`}function w(i){const l=d=>`'${d.replace(/['\\]/g,"\\$&")}'`,m=d=>d==="files"?"-F":`-a ${l(d==="tasks"?`(${a("fish")})`:d.join(" "))}`,_=i.flatMap(({path:d,commands:h,options:y,operands:C})=>[...h.map(({name:c,description:I})=>`-a ${c} -d ${l(I)}`),...y.map(({flags:c,description:I,values:S})=>{const K=c.map(F=>F.replace(/^--?/,H=>H==="-"?"-s ":"-l ")),G=S===void 0?[]:[S==="files"?"-r":"-x",m(S)];return[...K,...G,"-d",l(I)].join(" ")}),...C.length>0?[m(C)]:[]].map(c=>`complete -c taskfence -n '__taskfence_at ${d}' ${c}`));return`# Add to ~/.config/fish/config.fish: taskfence completion fish | source
function __taskfence_at
    set -l at taskfence
    set -l flag
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag
        else if contains -- "$at $word" ${i.map(({path:d})=>l(d)).join(" ")}
            set at "$at $word"
        else if contains -- "$at $word" ${$(i).flatMap(({at:d})=>d.map(l)).join(" ")}
            set flag $word
        end
    end
    test "$at" = "$argv"
end
complete -c taskfence -e
complete -c taskfence -f
${_.join(`
`)}
`}var b={bash:L,zsh:k,fish:w},x={name:"tasks",path:"files",plan:"files",host:[...D.k,"all","git"]};function z(i,l,{names:m}){m?(0,u.yy)((0,p.bF)().map((_,d,h)=>(0,p.Fi)(_,h))):process.stdout.write(b[l](W(i,i.name())))}function W(i,l,m=[]){const _=i.createHelp();_.showGlobalOptions=!0;const d=_.visibleCommands(i),[h]=i.registeredArguments,y={path:l,commands:d.map(c=>({name:c.name(),description:c.description()})),options:[..._.visibleOptions(i),..._.visibleGlobalOptions(i)].map(c=>({flags:[c.long??[],c.short??[]].flat(),description:c.description,values:c.required?U(c,/<([\w-]+)/.exec(c.flags)?.[1]):void 0})),operands:i.name()==="help"?m:U(h,h?.name())},C=y.commands.map(({name:c})=>c);return[y,...d.flatMap(c=>W(c,`${l} ${c.name()}`,C))]}function U(i,l=""){return i?.argChoices??x[l]??[]}})};
