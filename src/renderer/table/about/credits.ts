/** The icon set does not say who drew which icon, so all its contributors are named. */
const ICON_ARTISTS = `Lorc, Delapouite, Andy Meneely, Aussiesim, Carl Olsen, Caro Asercion,
  Cathelineau, Catsu, DarkZaitzev, Faithtoken, Felbrigg, GeneralAce135, Guard13007, HeavenlyDog,
  Irongamer, John Colburn, John Redman, Kier Heyl, Lord Berandas, Lucas, Pepijn Poolman,
  Pierre Leducq, PriorBlue, Quoting, Rihlsul, Sbed, SeregaCthtuf, Skoll, Sparker, SpencerDub,
  Starseeker, Viscious Speed, Willdabeast, Zajkonur and Zeromancer`

export const CREDITS: Readonly<Record<string, string>> = {
  Games: `The Great Dalmuti is by Richard Garfield, and its name is its owner’s trademark. Thamuta
    is an idea by Pandaqi. Machiavelli is a traditional Italian game. Parlour is unofficial, and
    uses no publisher’s art or text.`,
  Art: `Icons from game-icons.net, recoloured, under CC BY 3.0
    (creativecommons.org/licenses/by/3.0). Its artists are ${ICON_ARTISTS}.`,
  Type: `Fraunces, by the Fraunces Project Authors, and Atkinson Hyperlegible Next, by the Atkinson
    Hyperlegible Next Project Authors, both under the SIL Open Font License 1.1.`,
  Sound: 'Every sound is synthesised by Parlour as it plays.',
  Software: `Parlour is free under the MIT licence. It runs on Electron, and so on Chromium and
    Node.js, whose licences are in LICENSES.chromium.html beside the program.`,
}
