/** Real generic drugs with usual strengths, to make believable products of. The prices are made up. */

type Trait = 'cool' | 'traceable' | 'vale' | 'critical';

export interface Drug {
  name: string;
  strengths: string[];
  form: string;
  category: string;
  subcategory: string;
  /** Pesos for the smallest box of the lowest strength. */
  price: number;
  traits: Trait[];
}

const TABLE = `
# Dolor y fiebre / Analgésicos
Ibuprofeno | 200 mg; 400 mg; 600 mg | comp. | 2400
Ibuprofeno | 2%; 4% | susp. | 3900
Paracetamol | 500 mg; 650 mg; 1 g | comp. | 1900
Ácido acetilsalicílico | 100 mg; 325 mg; 500 mg | comp. | 1700
Dipirona | 500 mg; 1 g | comp. | 2600
# Dolor y fiebre / Antiinflamatorios
Diclofenac | 50 mg; 75 mg; 100 mg | comp. | 3400
Diclofenac | 1%; 5% | gel | 6100
Naproxeno | 250 mg; 500 mg | comp. | 3800
Ketorolac | 10 mg; 20 mg | comp. | 3100
Meloxicam | 7,5 mg; 15 mg | comp. | 5200
Meprednisona | 4 mg; 8 mg; 40 mg | comp. | 4300
# Dolor y fiebre / Opioides
Tramadol | 50 mg; 100 mg | comp. | 8700
Morfina | 10 mg; 30 mg | comp. | 16800 | vale traceable
Oxicodona | 10 mg; 20 mg | comp. | 38500 | vale traceable
# Infecciones / Antibióticos
Amoxicilina | 500 mg; 875 mg; 1 g | comp. | 5400
Amoxicilina | 250 mg/5 ml; 500 mg/5 ml | susp. | 6200 | critical
Azitromicina | 250 mg; 500 mg | comp. | 7300
Cefalexina | 500 mg; 1 g | comp. | 6400
Ciprofloxacina | 250 mg; 500 mg | comp. | 6900
Claritromicina | 250 mg; 500 mg | comp. | 11200
Doxiciclina | 100 mg; 200 mg | comp. | 7600
Metronidazol | 250 mg; 500 mg | comp. | 4400
# Infecciones / Antivirales y antimicóticos
Aciclovir | 400 mg; 800 mg | comp. | 9800
Fluconazol | 100 mg; 150 mg; 200 mg | cáps. | 8100
Clotrimazol | 1%; 2% | crema | 4700
Oseltamivir | 30 mg; 75 mg | cáps. | 32000 | critical
# Cardiología / Antihipertensivos
Enalapril | 5 mg; 10 mg; 20 mg | comp. | 2800
Losartán | 25 mg; 50 mg; 100 mg | comp. | 4900
Valsartán | 80 mg; 160 mg; 320 mg | comp. | 8600
Amlodipina | 5 mg; 10 mg | comp. | 3700
Atenolol | 25 mg; 50 mg; 100 mg | comp. | 2500
Bisoprolol | 2,5 mg; 5 mg; 10 mg | comp. | 4600
Carvedilol | 6,25 mg; 12,5 mg; 25 mg | comp. | 4800
Furosemida | 20 mg; 40 mg | comp. | 2300
Hidroclorotiazida | 25 mg; 50 mg | comp. | 2700
Espironolactona | 25 mg; 100 mg | comp. | 5100
# Cardiología / Colesterol y coagulación
Atorvastatina | 10 mg; 20 mg; 40 mg | comp. | 6800
Rosuvastatina | 5 mg; 10 mg; 20 mg | comp. | 7400
Simvastatina | 10 mg; 20 mg | comp. | 5300
Clopidogrel | 75 mg | comp. | 12400
Acenocumarol | 1 mg; 4 mg | comp. | 3900 | critical
Enoxaparina | 40 mg; 60 mg; 80 mg | iny. | 48000 | traceable
# Metabolismo / Diabetes
Metformina | 500 mg; 850 mg; 1000 mg | comp. | 3200
Glimepirida | 2 mg; 4 mg | comp. | 5600
Sitagliptina | 50 mg; 100 mg | comp. | 21000
Insulina glargina | 100 UI/ml; 300 UI/ml | iny. | 86000 | cool traceable critical
Insulina humana NPH | 100 UI/ml | iny. | 41000 | cool critical
# Metabolismo / Tiroides y otros
Levotiroxina | 25 mcg; 50 mcg; 75 mcg; 100 mcg | comp. | 3600
Alopurinol | 100 mg; 300 mg | comp. | 3300
Ácido fólico | 1 mg; 5 mg | comp. | 2200
Colecalciferol | 2000 UI; 100.000 UI | cáps. | 7800
# Digestivo / Acidez y náuseas
Omeprazol | 10 mg; 20 mg; 40 mg | cáps. | 3000
Pantoprazol | 20 mg; 40 mg | comp. | 5700
Esomeprazol | 20 mg; 40 mg | comp. | 7100
Domperidona | 10 mg | comp. | 3500
Ondansetrón | 4 mg; 8 mg | comp. | 14500
Loperamida | 2 mg | comp. | 2100
# Respiratorio / Alergia y asma
Loratadina | 10 mg | comp. | 2600
Cetirizina | 5 mg; 10 mg | comp. | 3400
Desloratadina | 5 mg | comp. | 5200
Montelukast | 4 mg; 5 mg; 10 mg | comp. | 9900
Salbutamol | 100 mcg | aerosol | 7900 | critical
Budesonida | 100 mcg; 200 mcg | aerosol | 15600
Ambroxol | 15 mg/5 ml; 30 mg/5 ml | jarabe | 4800
# Sistema nervioso / Ansiedad y depresión
Clonazepam | 0,5 mg; 1 mg; 2 mg | comp. | 2900
Alprazolam | 0,5 mg; 1 mg; 2 mg | comp. | 2700
Sertralina | 50 mg; 100 mg | comp. | 8200
Escitalopram | 10 mg; 20 mg | comp. | 9100
Fluoxetina | 10 mg; 20 mg | cáps. | 6300
Quetiapina | 25 mg; 100 mg; 200 mg | comp. | 8800
# Sistema nervioso / Epilepsia y otros
Pregabalina | 25 mg; 75 mg; 150 mg | cáps. | 7700
Levetiracetam | 500 mg; 1000 mg | comp. | 19800 | traceable
Lamotrigina | 25 mg; 50 mg; 100 mg | comp. | 8400
Metilfenidato | 10 mg; 20 mg | comp. | 17300 | vale traceable
Betahistina | 8 mg; 16 mg; 24 mg | comp. | 6600
# Especialidades / Oncología e inmunología
Tamoxifeno | 10 mg; 20 mg | comp. | 14800 | traceable
Metotrexato | 2,5 mg; 10 mg | comp. | 12900 | traceable critical
Adalimumab | 40 mg | iny. | 940000 | cool traceable
Eritropoyetina | 2000 UI; 4000 UI | iny. | 36000 | cool traceable
# Especialidades / Urología y oftalmología
Tamsulosina | 0,4 mg | cáps. | 8300
Sildenafil | 50 mg; 100 mg | comp. | 4100
Latanoprost | 0,005% | gotas | 17900 | cool
`;

export const DRUGS: Drug[] = TABLE.split('\n# ')
  .slice(1)
  .flatMap((group) => {
    const [heading = '', ...lines] = group.trim().split('\n');
    const [category = '', subcategory = ''] = heading.split(' / ');
    return lines.map((line) => {
      const [name = '', strengths = '', form = '', price, traits = ''] = line.split(' | ');
      return {
        name,
        strengths: strengths.split('; '),
        form,
        category,
        subcategory,
        price: Number(price),
        traits: traits.split(' ') as Trait[],
      };
    });
  });
