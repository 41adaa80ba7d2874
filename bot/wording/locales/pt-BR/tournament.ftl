tournament-title = ## 🏆 Torneio de Pescaria
tournament-pitch =
    { $rounds ->
        [1] É uma rodada
       *[other] São { $rounds } rodadas
    } em mesas de três a cinco pessoas, e depois os melhores jogam a final.
tournament-scoring = Quanto melhor a sua posição na mesa, mais pontos você ganha, até { $points } pela vitória.
    .ties = Quem empata na mesa divide os pontos. Empatou na classificação? Fica na frente quem fez mais { $unit ->
            [pair] pares
            [family] famílias
           *[book] quadras
        }, que valem mais nas mesas maiores. Se o empate continuar, vai na sorte. Se a final empatar, vale a classificação.
    .brackets = Na sua cópia da classificação, o número entre parênteses mostra quem está na frente.
    .absence = Se um robô terminar a partida por você, você não ganha pontos e fica de fora até entrar de novo.
tournament-host = { $name } é chefe do torneio.
tournament-lobby =
    { $lacking ->
        [0] Quando todos entrarem, o chefe do torneio toca em Começar.
        [1] Falta um jogador.
       *[other] Faltam { $lacking } jogadores.
    }
tournament-round = A **rodada { $round } de { $rounds }** está rolando.
    .final = **A final** está rolando.
tournament-break = A **rodada { $round }** começa às { $when }. Até lá, dá para entrar ou sair.
    .final = **A final** começa às { $when }, com os { $count } melhores que ainda estão no torneio.
    .too-few = **Sobrou pouca gente para formar uma mesa.** Se não voltar gente suficiente até { $when }, ganha o primeiro da classificação.
tournament-over = 🏆 { $name } ganhou o torneio.
tournament-closed-ended = Este torneio foi encerrado sem campeão.
tournament-closed-deserted = Todo mundo saiu, então este torneio ficou sem campeão.
tournament-closed-expired = Este torneio ficou parado por muito tempo e foi encerrado.
tournament-closed-channel-gone = O canal deste torneio não existe mais.
tournament-closed-bot-removed = Me tiraram deste servidor, então o torneio acabou.
tournament-closed-never-shown = O Discord não me deixa postar aqui, então não abri o torneio. Tente outro canal.
tournament-standings = **Classificação**
    .before-final = **Classificação antes da final**
tournament-row = { $place }. { $name } · { $points } pontos
tournament-out = { $name } (fora)
tournament-table = Rodada { $round } · Mesa { $number }
    .final = Final
tournament-table-row =
    { $state ->
        [opening] { $table } · abrindo…
        [paused] { $table } · em pausa
        [finished] { $table } ✓
        [ended] { $table } · encerrada antes do fim
       *[playing] { $table }
    }
tournament-pause-no-permission = ⏸️ **Em pausa:** perdi uma permissão aqui. Preciso de “Ver canal”, “Enviar mensagens”, “Criar tópicos públicos” e “Enviar mensagens em tópicos”. Os pontos estão salvos: quando um moderador resolver, toque em **Retomar**.
tournament-pause-thread-locked = ⏸️ **Em pausa:** o tópico de uma mesa está trancado. Os pontos estão salvos: quando um moderador destrancar, toque em **Retomar**.
tournament-pause-post-refused = ⏸️ **Em pausa:** barraram ou apagaram uma mensagem ou um tópico meu. Pode ter sido o AutoMod. Os pontos estão salvos: toque em **Retomar** para tentar de novo.
tournament-resumed = Estou tentando de novo.
tournament-champion = ## 🏆 O título é de { $name }!
tournament-won =
    .final = Ganhou a final de um torneio com { $players } jogadores.
    .tie = A final empatou, então valeu a classificação. O torneio teve { $players } jogadores.
    .no-final = Sobrou pouca gente para a final, então valeu a classificação. O torneio teve { $players } jogadores.
    .no-finalist = Nenhum finalista ficou até o fim, então valeu a classificação. O torneio teve { $players } jogadores.
    .as-it-stood = Estava na frente quando a final foi interrompida. O torneio teve { $players } jogadores.
tournament-final-result = Na final: { $results }
tournament-final-cut-short = A final foi interrompida.
tournament-finalist = { $name } { $books }
    .forfeited = { $name } saiu
tournament-call-heading = 🐟 Torneio de Pescaria · { $table }
tournament-call = { $names }: a mesa está no tópico aqui embaixo.
    .moved = { $names }: apagaram o tópico da mesa, então a partida continua de onde parou, no tópico aqui embaixo.
pause-thread-gone = ⏸️ **Em pausa:** apagaram o tópico desta mesa. A partida está salva e vai continuar num tópico novo.
closed-tournament-table = A partida que ficou pela metade não conta para o ranking.
button-standings = Classificação
tournament-button-join = Entrar
tournament-button-leave = Sair
tournament-button-start = Começar
tournament-button-next-round = Próxima rodada
tournament-button-mine = Minha mesa
tournament-button-standings = Classificação
tournament-button-scoring = Pontuação
tournament-button-resume = Retomar
tournament-button-manage = Gerenciar
tournament-button-ask-to-end = Encerrar torneio…
tournament-button-end = Encerrar torneio
tournament-button-ask-to-end-table = Encerrar uma mesa…
tournament-button-end-table = Encerrar mesa
tournament-button-keep = Continuar jogando
tournament-link = Ir para o torneio
    .table = Ir para minha mesa
tournament-opened = Seu torneio está aberto. Quando todos entrarem, toque em **Começar**. Para ser chefe sem jogar, toque em **Sair**.
tournament-exists = **Este canal já tem um torneio.** Para abrir mais um, use outro canal.
tournament-hidden = -# Você não aparece nos rankings, mas o torneio mostra o nome de quem joga, como qualquer mesa.
tournament-me = Você está no torneio. Eu te chamo para a mesa quando a próxima rodada começar.
    .before-final = Você está no torneio. Se for para a final, eu te chamo.
    .seated = Você joga em { $table }. Toque em **Minha mão** lá para ver suas cartas.
    .opening = Sua mesa (**{ $table }**) ainda não abriu.
    .not-in-final = Você não está na final. Dá para assistir, ou tocar em **Jogar uma partida** na classificação.
    .out = Você está de fora, mas seus pontos continuam valendo.
    .watching = Você não está jogando este torneio.
tournament-my-place = Você está em **{ $place }º** de { $count }, com { $points } pontos.
tournament-scoring-title = ### Pontuação · { $game }
tournament-manage = ### Gerenciar o torneio
    .kick = Para expulsar alguém, use `/gofish kick` no canal do torneio.
    .kick-buttons = O chefe do torneio ou um moderador pode expulsar alguém.
tournament-kicked = { $name } está fora deste torneio e não pode mais entrar.
tournament-end = Encerrar o torneio inteiro, sem campeão? As mesas abertas vão fechar. As partidas que já terminaram continuam no ranking.
    .lobby = Fechar este torneio?
    .table = Encerrar esta mesa (**{ $table }**)? Cada um ganha os pontos da posição em que está agora. A partida só conta para o ranking se ninguém mais puder alcançar quem está na frente.
    .table-done = Essa mesa foi encerrada, e o torneio continua.
    .kept = O torneio continua.
tournament-needs-a-server = Só dá para fazer torneio num servidor, porque cada mesa fica num tópico.
tournament-needs-the-bot = Para fazer um torneio, preciso estar neste servidor e criar um tópico para cada mesa. Um moderador pode me adicionar.
tournament-needs-a-channel = Cada mesa do torneio fica num tópico, e aqui não dá para criar tópicos. Use um canal de texto comum.
tournament-needs-permissions = Para fazer um torneio aqui, preciso de **{ $missing }**. Um moderador pode liberar.
refused-tournament-over = Esse torneio já acabou.
refused-tournament-full = Este torneio está lotado: só cabem sessenta.
refused-tournament-too-few = Um torneio precisa de pelo menos quatro jogadores.
refused-tournament-too-late = Não dá mais tempo de entrar neste torneio, mas você pode assistir.
refused-tournament-too-many = Você já é chefe de três torneios abertos, que é o máximo por pessoa. Termine ou encerre um primeiro.
refused-tournament-barred = Expulsaram você deste torneio, então não dá para entrar de novo.
refused-tournament-not-in = Você não está neste torneio.
refused-tournament-no-such-player = Essa pessoa não está neste torneio.
refused-tournament-host-only = Só o chefe do torneio ou um moderador pode fazer isso.
refused-tournament-own-gain = Você jogou neste torneio, então isso pode mudar a sua posição. Peça a um moderador que não esteja nele.
refused-tournament-host-starts = Quem começa o torneio é o chefe ou um moderador. Depois de cinco minutos sem ninguém entrar nem sair, qualquer jogador pode começar.
refused-tournament-host-hurries = A próxima rodada começa sozinha daqui a pouco. Só o chefe do torneio ou um moderador pode começar antes.
refused-tournament-round-begun = Essa rodada já começou.
refused-tournament-table-over = A partida dessa mesa já acabou.
