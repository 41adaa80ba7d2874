night-when = 🗓️ **{ $when }**
    .weekly = 🗓️ **{ $when }**, y luego cada semana
night-stage = Empieza solo el { $when }. Diez minutos antes pediré a quienes se hayan unido que confirmen.
    .check-in = Juegan quienes confirmen. Hora de inicio: { $when }. Por ahora { $count ->
            [0] no ha confirmado nadie.
            [one] ha confirmado una persona.
           *[other] han confirmado { $count } personas.
        }
    .waiting = Aquí se está jugando otro torneo. Este empieza en cuanto termine.
night-here = { $name } ✓
night-me = Ya estás en la lista.
    .here = Ya confirmaste. Te llamaré a tu mesa.
    .not-here = Ya estás en la lista. Pulsa **Confirmar** para tener asiento.
night-check-in = ⏰ El torneo de “A pescar” empieza pronto ({ $when }). Pulsa “Confirmar” para tener asiento.
night-off =
    .too-few = Confirmaron menos de { $fewest } personas, así que se cancela el torneo de “A pescar”.
    .table = { $names }: aún se puede jugar una partida normal.
    .missed = Lo siento, estaba sin conexión el { $when }, así que ese torneo de “A pescar” no se jugó.
    .crowded-out = Aquí seguía en marcha otro torneo, así que el del { $when } no se jugó.
    .for-good = Ya van tres semanas seguidas sin torneo, así que cancelé la noche de juego semanal.
night-length = Dura unos { $turns } min por turnos, o { $once } min si todos piden a la vez.
    .fixed = Dura unos { $minutes } min.
    .days = Con un día por turno, puede durar semanas.
night-exists = **Este canal ya tiene un torneo más o menos a esa hora.** Quien lo organiza puede cambiarla en **Gestionar**.
night-starts-itself = Empieza solo el { $when }. Quien organiza puede adelantarlo cuando todo el mundo haya confirmado, o cambiar la hora en **Gestionar**.
night-too-early = Aún es pronto para confirmar. Empieza el { $when }, y te avisaré diez minutos antes.

night-set = Tu torneo empieza solo el { $when }.
    .weekly = Se repite cada semana, hasta que lo detengas en **Gestionar**.
    .next = El siguiente será el { $when }.
    .zone = Aquí uso la hora de { $city }.
night-language = **Idioma** del torneo
night-form = Fijar la hora
    .starts = ¿Cuándo empieza?
    .example = viernes 8pm, 20:00 o en 2 horas
    .zone = Una ciudad grande de tu zona horaria
    .too-slow = Tardé demasiado en abrirlo. Pulsa otra vez, por favor.
night-stopped = Este es el último: no se repetirá la próxima semana.
night-end-weekly = Tampoco se repetirá la próxima semana.
repeat-moderators-only = Solo un moderador puede crear una noche de juego semanal. Quita `repetir` para organizar solo esta.
repeat-needs-a-time = Dime también cuándo empieza, con `inicio`. Puedes escribir “viernes 8pm”.

time-unreadable = No entendí esa hora. Prueba con “viernes 8pm”, “20:00” o “en 2 horas”.
time-no-hour = También necesito la hora, como en “viernes 8pm” o “mañana 20:00”.
time-am-or-pm = Eso puede ser antes o después del mediodía. Escribe “{ $hour }am”, “{ $hour }pm” o “{ $late }:00”.
time-day-or-month = Esa fecha puede ser dos días distintos. Escribe el nombre del mes, como en “4 de marzo 8pm”.
time-which-night = Cerca de la medianoche, eso puede ser dos días distintos. Escribe el día que será a esa hora, como en “sábado 00:30”.
time-wrong-weekday = Esa fecha cae en otro día de la semana. Revísala, o escribe solo la fecha y la hora.
time-has-zone = Escribe la hora sin la zona horaria, y dime aparte una ciudad como zona horaria.
time-past = Esa hora ya pasó. Elige una que esté por llegar.
time-too-far = Faltan más de { $days } días, y no puedo planear con tanto tiempo.
time-skipped = Esa noche se adelantan los relojes y esa hora no existe. Elige una anterior o posterior.
time-twice = Esa noche se atrasan los relojes y esa hora se repite. Elige una anterior o posterior.
zone-needed = ¿En qué zona horaria? Prueba otra vez y pon como zona horaria una ciudad grande cercana. La recordaré para este servidor.
zone-unknown = No conozco esa zona horaria. Prueba con tu capital o con otra ciudad grande que tenga tu misma hora.
zone-several = Ese lugar tiene más de una zona horaria. Prueba con una ciudad grande que tenga tu misma hora.

late-seated = Alguien no se presentó, así que te quedas con su asiento y sus cartas. Lo que bajó ahí un bot antes de que llegaras no cuenta.
late-waiting = Si alguien no se presenta a esta ronda, puedes ocupar su asiento.
late-no-seat = Ahora no hay asientos libres. Se libera uno si alguien no juega su primer turno.
note-took-seat = { $name } acaba de llegar y ocupa el asiento en el que jugaba un bot.
own-table = ¿No estás en la final? Puedes jugar tu propia partida mientras esperas.
    .finalist = ¡Estás en la final! Tu mesa está en su hilo.

tournament-closed-replaced = Este torneo no había empezado, así que dejó paso a otro programado para esta hora.
tournament-button-check-in = Confirmar
tournament-button-take-seat = Ocupar un asiento libre
tournament-button-own-table = Jugar una partida
tournament-button-all-at-once = Todos a la vez
tournament-button-take-turns = Por turnos
tournament-button-rules = Variantes
tournament-button-set-time = Fijar la hora…
tournament-button-stop-repeating = Dejar de repetir
