night-when = 🗓️ **{ $when }**
    .weekly = 🗓️ **{ $when }**, e depois toda semana
night-stage = Ele começa sozinho em { $when }. Dez minutos antes, vou pedir para quem entrou confirmar presença.
    .check-in = Ele começa às { $when }, com quem confirmou presença. Até agora, { $count ->
            [0] ninguém confirmou.
            [1] uma pessoa confirmou.
           *[other] { $count } pessoas confirmaram.
        }
    .waiting = Tem outro torneio rolando aqui. Este começa assim que ele acabar.
night-here = { $name } ✓
night-me = Seu nome está na lista.
    .here = Presença confirmada. Eu te chamo para a mesa.
    .not-here = Seu nome está na lista. Toque em **Estou aqui** para garantir seu lugar.
night-check-in = ⏰ O torneio de Pescaria começa às { $when }. Toque em “Estou aqui” para garantir seu lugar.
night-off =
    .too-few = Menos de { $fewest } pessoas confirmaram presença, então o torneio de Pescaria foi cancelado.
    .table = { $names }: ainda dá para jogar uma partida comum.
    .missed = Desculpe, eu estava fora do ar em { $when }, então aquele torneio de Pescaria não aconteceu.
    .crowded-out = Ainda tinha outro torneio rolando aqui, então o de { $when } não aconteceu.
    .for-good = Já são três semanas seguidas sem torneio, então parei a noite de jogo semanal.
night-length = Leva uns { $turns } min com um de cada vez, ou { $once } min com todos de uma vez.
    .fixed = Leva uns { $minutes } min.
    .days = Com um dia para cada vez, pode levar semanas.
night-exists = **Este canal já tem um torneio perto desse horário.** O chefe dele pode mudar o horário em **Gerenciar**.
night-starts-itself = Ele começa sozinho em { $when }. O chefe do torneio pode começar antes, se todos confirmarem presença, ou mudar o horário em **Gerenciar**.
night-too-early = Ainda é cedo para confirmar presença. Eu te chamo dez minutos antes do início, que é em { $when }.

night-set = Seu torneio começa sozinho: { $when }.
    .weekly = Ele se repete toda semana, até você parar em **Gerenciar**.
    .next = O seguinte será: { $when }.
    .zone = Aqui eu sigo o horário de { $city }.
night-language = **Idioma** do torneio
night-form = Marcar o horário
    .starts = Quando começa?
    .example = sexta 20h, 20:30 ou daqui a 2 horas
    .zone = Uma cidade grande do seu fuso horário
    .too-slow = Demorei demais para abrir. Toque de novo, por favor.
night-stopped = Este é o último: não vai ter outro na semana que vem.
night-end-weekly = Também não vai ter outro na semana que vem.
repeat-moderators-only = Só um moderador pode marcar uma noite de jogo semanal. Tire `repetir` para fazer só esta.
repeat-needs-a-time = Diga também quando começa, em `início`. Pode ser “sexta 20h”, por exemplo.

time-unreadable = Não entendi esse horário. Tente “sexta 20h”, “20:30” ou “daqui a 2 horas”.
time-no-hour = Preciso da hora também, como em “sexta 20h” ou “amanhã 20:30”.
time-am-or-pm = Isso é de manhã ou mais tarde? Escreva “{ $hour }h da manhã” ou “{ $late }h”.
time-day-or-month = Dá para ler essa data de dois jeitos. Escreva o nome do mês, como em “4 de março 20h”.
time-which-night = Perto da meia-noite, isso pode ser em dois dias diferentes. Escreva o dia que já terá começado, como em “sábado 00:30”.
time-wrong-weekday = Essa data cai em outro dia da semana. Confira, ou escreva só a data e o horário.
time-has-zone = Escreva o horário sem o fuso, e me diga uma cidade como fuso horário.
time-past = Esse horário já passou. Escolha um mais para a frente.
time-too-far = Faltam mais de { $days } dias, e só consigo marcar até aí.
time-skipped = Nessa noite o relógio é adiantado e pula esse horário. Escolha um mais cedo ou mais tarde.
time-twice = Nessa noite o relógio é atrasado, e esse horário acontece duas vezes. Escolha um mais cedo ou mais tarde.
zone-needed = Em qual fuso horário? Tente de novo, pondo como fuso uma cidade grande perto de você, e eu guardo para este servidor.
zone-unknown = Não conheço esse fuso horário. Tente a capital do seu país, ou outra cidade grande com o mesmo horário que o seu.
zone-several = Esse lugar tem mais de um fuso horário. Tente uma cidade grande com o mesmo horário que o seu.

late-seated = Alguém não apareceu, então você fica com o lugar e as cartas. O que um robô baixou ali antes de você não conta.
late-waiting = Se alguém não aparecer nesta rodada, você pode pegar o lugar.
late-no-seat = Não tem lugar livre agora. Abre um se alguém perder a primeira vez de jogar.
note-took-seat = { $name } acabou de chegar e entra no lugar de um robô.
own-table = Não foi para a final? Dá para jogar uma partida à parte enquanto espera.
    .finalist = Você está na final! Sua mesa está no tópico dela.

tournament-closed-replaced = Este torneio não tinha começado, então deu lugar a outro que estava marcado para agora.
tournament-button-check-in = Estou aqui
tournament-button-take-seat = Pegar lugar livre
tournament-button-own-table = Jogar uma partida
tournament-button-all-at-once = Todos de uma vez
tournament-button-take-turns = Um de cada vez
tournament-button-rules = Regras da casa
tournament-button-set-time = Marcar horário…
tournament-button-stop-repeating = Parar de repetir
